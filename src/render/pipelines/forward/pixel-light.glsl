#include "illumination.glsl"
#include "shadows.glsl"
#include "showroom.glsl"
#include "tone.glsl"

#if READS_SHADOW_MAP
#define fromVertices Illumination(vertexAmbient, vertexDirect, vertexFog, ShadowPlace(vertexInnerShadow, vertexOuterShadow, vertexShadowDepth))
#else
#define fromVertices Illumination(vertexAmbient, vertexDirect, vertexFog, UNSHADOWED)
#endif

/** Direct light, less what the shadow map takes from it. One layer gives that, and does not blend into the next. */
vec3 shadowedLight(Illumination light) {
#if READS_SHADOW_MAP
  ShadowPlace place = light.shadow;
  if (place.depth * maxOf(light.direct) <= 0.0) return light.direct;
  // What is translucent casts no shadow, so it cannot fall into its own.
  ShadowLookup lookup = ShadowLookup(place.inner.xyz, IS_TRANSLUCENT == 1 ? vec2(0.0) : vec2(place.inner.w, place.outer.w));
  vec2 fromCentre = abs(lookup.centre.xy - 0.5);
  bool isOuter = SHADOW_LAYERS > 1 && max(fromCentre.x, fromCentre.y) > 0.5 * LAYER_RIM;
  if (isOuter) lookup = ShadowLookup(place.outer.xyz, lookup.slope * shadowTexelBlocks[1] / shadowTexelBlocks[0]);
  return light.direct * mix(1.0, filterLookup(lookup, int(isOuter)), place.depth);
#else
  return light.direct;
#endif
}

vec3 litColor(Surface surface, Illumination light) {
  vec3 direct = shadowedLight(light);
  return reflectedLight(surface, light.ambient, direct, direct);
}
