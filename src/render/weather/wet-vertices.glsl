// Wet ground, found at the vertices as all of this pipeline's light is.
#include "illumination.glsl"
#include "rain-shadow.glsl"

/** Light that enters a film of water is partly trapped in it, so what is soaked is darker by this share. */
const float WET_DARKENING = 0.48;

Illumination wetted(Illumination light, Surface surface) {
  int material = surface.material;
  if (material == MATERIAL_WATER || material == MATERIAL_LAVA || material == MATERIAL_CARRIED) return light;
  float wet = wetness * rainExposure(surface.position, surface.light.a) * (isFoliage(surface) ? 0.6 : 1.0);
  light.ambient *= 1.0 - WET_DARKENING * wet;
  light.direct *= 1.0 - WET_DARKENING * wet;
  // Level ground mirrors a little of the sky, most at a glancing look.
  float sheen = wet * step(0.9, surface.normal.y) * float(!isFoliage(surface)) * fresnel(-normalize(surface.position).y, 0.02);
  light.fog.rgb += skyLightColor * (0.07 * sheen * light.fog.a);
  return light;
}
