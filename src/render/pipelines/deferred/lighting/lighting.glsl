// The shadows on a surface, and the direct light that they leave it.
#include "distant-shadows.glsl"
#include "filtered-shadows.glsl"
#include "light-model.glsl"

/** From 0 in full shadow to 1. */
float castShadowOn(Surface surface) {
  float lit = 1.0;
  float unmapped = 1.0;
  float dither = pixelNoise(gl_FragCoord.xy) * float(HAS_TAA);
#if SHADOW_LAYERS > 0
  if (surface.light.a == 0.0 || (!isFoliage(surface) && dot(surface.normal, lightDirection) <= 0.0)) return 0.0;
  surface = asShadowReceiver(surface);
  if (IS_IN_SHADOW_MAP == 1) lit = shadowAt(surface.position, surface.normal, dither, unmapped);
#endif
  return lit > 0.0 ? lit * distantShadowOn(surface, unmapped, dither) : 0.0;
}

/** The share of direct light that reaches a surface. */
float sunVisibility(Surface surface, float castShadow) { return sunMask(surface.light.a) * mix(1.0, castShadow, shadowDepth); }

/** `direct` is the direct light that reaches it. */
vec3 shade(Surface surface, vec3 ambient, vec3 direct) {
  return reflectedLight(surface, ambient, direct * diffuseShare(surface), direct * saturate(dot(surface.normal, lightDirection)));
}
