// From the scene's HDR light to the colours of a screen.
#include "tone.glsl"

uniform sampler2D picture;
uniform sampler2D exposure;
#if BLOOM
uniform sampler2D bloom0;
#endif

const float BLOOM_STRENGTH = 0.11;
/** In exposed light. */
const float HIGHLIGHT_KNEE = 0.9;

/** The share of a pixel that the scene covers. Only a clear background leaves any of it open. */
float coverage(vec2 uv) { return CLEARS_BACKGROUND == 1 ? saturate(textureLod(picture, uv, 0.0).a) : 1.0; }

/** Not multiplied by the coverage. */
vec3 gradedColor(vec2 uv) {
  vec3 light = textureLod(picture, uv, 0.0).rgb / max(coverage(uv), 0.05);
#if BLOOM
  light += textureLod(bloom0, toPictureUv(uv), 0.0).rgb * BLOOM_STRENGTH;
#endif
  vec2 factors = texelFetch(exposure, ivec2(0), 0).rg;
  light *= factors.x;
  // What is bright tends to the lower exposure, and keeps its hue. It goes by the pixel alone, so it leaves no halo.
  return toDisplay(light * mix(factors.y, 1.0, HIGHLIGHT_KNEE / (HIGHLIGHT_KNEE + maxOf(light))));
}
