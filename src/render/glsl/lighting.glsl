// Lighting a pixel with all of its shadows.
#include "cloud-cover.glsl"
#include "far-shadows.glsl"
#include "light-model.glsl"
#include "shadows.glsl"

/** The shadows that terrain casts: from 0 in full shadow to 1. */
float castShadowOn(Surface surface) {
#if SHADOW_LAYERS > 0
  if (surface.light.a == 0.0 || diffuseShare(surface) == 0.0) return 0.0;
  surface = asShadowReceiver(surface);
  float unmapped = 1.0;
  float dither = pixelNoise(gl_FragCoord.xy) * float(HAS_TAA);
  float lit = IS_IN_SHADOW_MAP == 1 ? shadowAt(surface.position, surface.normal, dither, unmapped) : 1.0;
#if FAR_LEVELS > 0
  if (lit > 0.0) lit = min(lit, farShadowAt(surface.position, surface.normal, unmapped, dither));
#endif
  return lit;
#else
  return 1.0;
#endif
}

/** The share of direct light that reaches a surface. */
float sunVisibility(Surface surface, float castShadow) {
  return sunMask(surface.light.a) * mix(1.0, castShadow * cloudShadowAt(surface.position), shadowDepth);
}

/** `sunlight` is the colour of direct light before shadows. */
vec3 shade(Surface surface, vec3 sunlight, float castShadow) {
  float diffuse = diffuseShare(surface);
  vec3 direct = diffuse > 0.0 ? sunlight * sunVisibility(surface, castShadow) : vec3(0.0);
  return reflectedLight(surface, ambientLight(surface), direct * diffuse, direct * saturate(dot(surface.normal, lightDirection)));
}
