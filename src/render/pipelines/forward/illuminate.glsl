#include "far-shadows.glsl"
#include "fog.glsl"
#include "illumination.glsl"
#include "shadows.glsl"
#include "showroom.glsl"
#include "water-volume.glsl"
#if WET_GROUND
#include "wet-vertices.glsl"
#else
#define wetted(light, surface) light
#endif

/** The share of direct light that reaches a surface, as far as that is known without the shadow map. */
float sunBeyondMap(Surface surface) {
#if SHADOW_LAYERS == 0
  // Sky light is full only under open sky, which gives trees and roofs a soft shade.
  return int(eyeFluid) == FLUID_NONE ? smoothstep(0.7, 1.0, surface.light.a) : sunMask(surface.light.a);
#elif FAR_LEVELS == 0
  return sunMask(surface.light.a);
#else
  float mask = sunMask(surface.light.a);
  if (mask == 0.0) return 0.0;
  float unmapped = unmappedShare(surface.position);
  return mask * mix(1.0, farShadowAt(surface.position, surface.normal, unmapped, 0.0), shadowDepth);
#endif
}

ShadowPlace shadowPlaceOf(Surface surface) {
#if READS_SHADOW_MAP
  surface = asShadowReceiver(surface);
  ShadowLookup inner = lookupInLayer(surface.position, surface.normal, 0);
  ShadowLookup outer = lookupInLayer(surface.position, surface.normal, SHADOW_LAYERS - 1);
  float share = shareOfLayer(toLightSpace(surface.position), SHADOW_LAYERS - 1);
  return ShadowPlace(vec4(inner.centre, inner.slope.x), vec4(outer.centre, inner.slope.y), share * shadowDepth);
#else
  return UNSHADOWED;
#endif
}

/** With no depth buffer to find the water's surface in, the eye's sky light tells how far above it is. */
vec3 endOfWater(vec3 position) {
  float depth = 15.5 - 15.0 * eyeSkyLight;
  return eyeSkyLight > 0.0 && position.y > depth ? position * depth / position.y : position;
}

Illumination illuminate(Surface surface) {
  if (HAS_SUBJECT == 1) surface = inShowroom(surface);
  bool eyeIsInFluid = int(eyeFluid) != FLUID_NONE;
  vec3 dimming = eyeIsInFluid ? submerge(surface) : vec3(1.0);
  vec3 ambient = ambientLight(surface);
  float diffuse = diffuseShare(surface);
  vec3 direct = diffuse > 0.0 ? lightColor * diffuse * sunBeyondMap(surface) : vec3(0.0);
  ShadowPlace shadow = UNSHADOWED;
  if (diffuse > 0.0) shadow = shadowPlaceOf(surface);
  if (!eyeIsInFluid) {
    vec4 fog = fogAt(surface.position, vec2(0.0), surface.light.a);
    return wetted(Illumination(ambient, direct, vec4(fog.rgb, 1.0 - fog.a) * estimatedExposure, shadow), surface);
  }
  vec3 passed;
  vec3 glow = fluidFog(endOfWater(surface.position), passed);
  vec3 tint = dimming * passed / max(maxOf(passed), 1e-6);
  return Illumination(ambient * tint, direct * tint, vec4(glow, maxOf(passed)) * estimatedExposure, shadow);
}
