#include "mirroring.glsl"
#include "opaque-surface.glsl"
#include "wet-surface.glsl"

#if WET_GROUND
uniform sampler2D wetGround;
#endif

const vec2 GLOSS_FADE_BLOCKS = vec2(60.0, 110.0);

/** Finds the surface at a pixel as rain leaves it, and how far it mirrors the scene, from 0 to 1. */
float findGlossySurface(vec2 uv, out Surface surface, out float puddle) {
  puddle = 0.0;
  if (!findOpaqueSurface(uv, surface) || isFoliage(surface) || isOrthographic > 0.0) return 0.0;
  if (isSubmerged(surface, texelFetch(waterPath, ivec2(uv * renderSize), 0).rg)) return 0.0;
#if WET_GROUND
  puddle = shineWith(surface, 2.0 * texelFetch(wetGround, ivec2(uv * renderSize), 0).r);
#endif
  float nearness = fadeOut(GLOSS_FADE_BLOCKS.x, GLOSS_FADE_BLOCKS.y, length(surface.position) - focusRange);
  return mirroringOf(surface) * nearness;
}
