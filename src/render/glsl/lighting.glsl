// Lighting a pixel with all of its shadows.
#include "cloud-cover.glsl"
#include "far-shadows.glsl"
#include "light-model.glsl"
#include "shadows.glsl"

/** The share of direct light that reaches a surface. */
float sunVisibility(vec3 position, vec3 normal, float skyLevel) {
  float mask = sunMask(skyLevel);
  if (mask == 0.0) return 0.0;
  float lit = 1.0;
#if SHADOW_LAYERS > 0
  float unmapped;
  lit = shadowAt(position, normal, unmapped);
#if FAR_LEVELS > 0
  if (lit > 0.0) lit = min(lit, farShadowAt(position, normal, unmapped, pixelNoise(gl_FragCoord.xy) * float(HAS_TAA)));
#endif
#endif
  return mask * mix(1.0, lit * cloudShadowAt(position), shadowDepth);
}

/** `sunlight` is the colour of direct light before shadows. */
vec3 shade(Surface surface, vec3 sunlight) {
  float diffuse = diffuseShare(surface);
  Surface receiver = asShadowReceiver(surface);
  vec3 direct = diffuse > 0.0 ? sunlight * sunVisibility(receiver.position, receiver.normal, surface.light.a) : vec3(0.0);
  return reflectedLight(surface, ambientLight(surface), direct * diffuse, direct * saturate(dot(surface.normal, lightDirection)));
}
