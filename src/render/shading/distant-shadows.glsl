#include "cloud-cover.glsl"
#include "far-shadows.glsl"
#include "surface.glsl"

/** The shadows of clouds and of far terrain, from 0 in full shadow to 1. See `farShadowAt` for the rest. */
float distantShadowOn(Surface surface, float unmapped, float dither) {
  float lit = cloudShadowAt(surface.position);
#if SHADOW_LAYERS > 0 && FAR_LEVELS > 0
  lit *= farShadowAt(surface.position, surface.normal, unmapped, dither);
#endif
  return lit;
}
