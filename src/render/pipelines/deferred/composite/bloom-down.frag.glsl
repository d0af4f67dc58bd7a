// Halves a picture with a five-tap blur. The first level keeps only what is brighter than a lit surface.
#include "common.glsl"

uniform sampler2D source;
uniform sampler2D exposure;

in vec2 screenUv;
out vec3 color;

/** In exposed light. */
const float THRESHOLD = 0.9;
/** One glint must not flash across the screen. */
const float BRIGHTEST = 14.0;

vec3 tap(vec2 offset) {
  vec3 light = textureLod(source, screenUv + offset / (IS_FIRST_LEVEL == 1 ? renderSize : vec2(textureSize(source, 0))), 0.0).rgb;
#if IS_FIRST_LEVEL
  vec2 factors = texelFetch(exposure, ivec2(0), 0).rg;
  float exposed = maxOf(light) * factors.x * sqrt(factors.y);
  light = max(light, 0.0) * smoothstep(THRESHOLD * 0.4, THRESHOLD * 3.0, exposed) * min(1.0, BRIGHTEST / max(exposed, 1e-3));
#endif
  return light;
}

void main() {
  color = (tap(vec2(0.0)) * 4.0 + tap(vec2(-1.0, -1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, 1.0))) / 8.0;
}
