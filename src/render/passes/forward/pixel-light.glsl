#include "illumination.glsl"
#include "shadows.glsl"
#include "stage.glsl"
#include "tone.glsl"

#define fromVertices Illumination(vertexAmbient, vertexDirect, vertexFog)

/** `direct`, less what the shadow map takes from it. */
vec3 inShadowMap(vec3 direct, Surface surface) {
#if SHADOW_LAYERS > 0 && IS_IN_SHADOW_MAP
  if (direct == vec3(0.0)) return direct;
  surface = asShadowReceiver(surface);
  return direct * mix(1.0, quickShadowAt(surface.position, surface.normal), shadowDepth);
#else
  return direct;
#endif
}

vec3 litColor(Surface surface, Illumination light) {
  vec3 direct = inShadowMap(light.direct, surface);
  return reflectedLight(surface, light.ambient, direct, direct);
}
