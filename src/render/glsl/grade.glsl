// From the scene's HDR light to the colours of a screen.
#include "common.glsl"

uniform sampler2D sceneColor;
uniform sampler2D exposure;
#if BLOOM
uniform sampler2D bloom0;
#endif

const float BLOOM_STRENGTH = 0.11;
const float CONTRAST = 1.3;
/** The exposed light that comes out at half brightness. */
const float MIDDLE_LIGHT = 0.56;

/** An S-curve with a shoulder that never ends, so sand and snow in the noon sun keep their texture. */
vec3 toneCurve(vec3 light) {
  vec3 raised = pow(light / MIDDLE_LIGHT, vec3(CONTRAST));
  return raised / (raised + 1.0);
}

vec3 toSrgb(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

/** The share of a pixel that the scene covers. Only a clear background leaves any of it open. */
float coverage(vec2 uv) { return clearsBackground > 0.0 ? saturate(textureLod(sceneColor, uv, 0.0).a) : 1.0; }

/** Not multiplied by the coverage. */
vec3 gradedColor(vec2 uv) {
  vec3 light = max(textureLod(sceneColor, uv, 0.0).rgb, 0.0) / max(coverage(uv), 0.05);
#if BLOOM
  light += textureLod(bloom0, uv, 0.0).rgb * BLOOM_STRENGTH;
#endif
  light *= texelFetch(exposure, ivec2(0), 0).r;
  // In dim light the eye's rods take over: colour drains, and what is left is bluish.
  float rods = 0.6 * fadeOut(0.0, 0.11, light.r * 1.5 + light.g * 0.2) * square(1.0 - daylight);
  light = mix(light, luminance(light) * vec3(0.68, 1.06, 1.95), rods);
  // A very bright colour spills into the other channels, as it does on film, and so runs toward white.
  light += 0.035 * (light.gbr + light.brg - 2.0 * light);
  return toSrgb(min(toneCurve(light) * 1.05, 1.0));
}
