// Each pixel's light and circle, times a weight that grows with the circle. The mipmaps of these then hold what is
// blurred, and take in little of a sharp thing beside it, which would give that a halo.
#include "circle-of-confusion.glsl"
#include "showroom.glsl"

uniform sampler2D picture;
uniform sampler2D sceneDepth;

in vec2 screenUv;
layout(location = 0) out vec4 light;
/** The circle as a share of the widest, and the weight itself. */
layout(location = 1) out vec2 circle;

/** So that a sum of many still fits a half float. */
const float BRIGHTEST = 200.0;

void main() {
  float depth = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r;
  vec3 onFloor;
  if (depth == SKY_DEPTH && CLEARS_BACKGROUND == 0 && hitsShowroomFloor(screenUv, onFloor)) depth = depthOf(onFloor);
  float share = circleAtRange(linearDepth(depth)) / (widestCircle * pixelsPerSlope());
  float weight = abs(share) + 0.01;
  vec4 color = clamp(texelFetch(picture, ivec2(gl_FragCoord.xy), 0), 0.0, BRIGHTEST);
  light = vec4(toLight(color.rgb), color.a) * weight;
  circle = vec2(share, 1.0) * weight;
}
