// A thin lens, as the path tracer has. A point that is out of focus is spread over a disc: its circle of confusion.
#include "common.glsl"

/** How many pixels a thing spans that is as wide as it is far. */
float pixelsPerSlope() { return renderSize.y / length(screenToWorld[1].xyz); }

/** The radius in pixels, which is negative for what is nearer than the focus. */
float circleAtRange(float range) {
  return clamp(lensRadius * (1.0 / lensFocus - 1.0 / range), -widestCircle, widestCircle) * pixelsPerSlope();
}

/** Light adds up only where it is linear. The forward pipeline has none, so this roughly undoes its tone curve. */
const float WHITE = 1.1;

vec3 toLight(vec3 color) { return FORWARD == 1 ? color * color / (WHITE - color * color) : color; }
vec3 fromLight(vec3 light) { return FORWARD == 1 ? sqrt(WHITE * light / (1.0 + light)) : light; }
