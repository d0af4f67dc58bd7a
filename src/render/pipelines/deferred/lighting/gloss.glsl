#include "opaque-surface.glsl"
#include "wet-surface.glsl"

#if WET_GROUND
uniform sampler2D wetGround;
#endif

/** Gloss below the first mirrors nothing, and from the second it mirrors fully. */
const vec2 MIRRORING_GLOSS = vec2(0.28, 0.55);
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
  return smoothstep(MIRRORING_GLOSS.x, MIRRORING_GLOSS.y, surface.gloss) * (1.0 - surface.glow) * nearness;
}
