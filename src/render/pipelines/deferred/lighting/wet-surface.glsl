// What rain does to the ground: it darkens and shines, and water stands in its hollows.
#include "cloud-cover.glsl"
#include "sky.glsl"
#include "water-optics.glsl"
#if RAIN_RINGS
#include "rain-rings.glsl"
#endif

#if WET_GROUND
#include "rain-shadow.glsl"

/** Water in a surface's pores sends light back into it, which leaves it darker and deeper in colour. */
const float WET_DARKENING = 0.42;
const float WET_GLOSS = 0.47;
const float PUDDLE_TILE_BLOCKS = 50.0;
const float PUDDLE_SHRINKING_BLOCKS = 700.0;

/** Turf drains, and hardly shines. It is told by its green. */
float turfOf(Surface surface) { return saturate(surface.albedo.g - surface.albedo.r); }

/** How soaked a surface is, from 0 to 1, plus how much of a puddle lies on it. */
float waterOn(Surface surface) {
  if (surface.material == MATERIAL_CARRIED || surface.material == MATERIAL_LAVA) return 0.0;
  float share = wetness * rainExposure(surface.position + surface.normal * 0.1, surface.light.a) * saturate(surface.normal.y + 0.7);
  if (share == 0.0 || surface.normal.y < 0.8 || isFoliage(surface)) return share;
  // A puddle's edge follows the block's texels, and runs into the darker ones, as if they lay lower.
  vec2 texel = floor(toWrappedWorld(surface.position).xz * 16.0) / 16.0;
  float hollow = textureLod(patterns, texel / PUDDLE_TILE_BLOCKS, 0.0).r - 0.12 * sqrt(surface.albedo.g);
  // Far off, a puddle mirrors so much sky that it would pass for snow, so only the largest are kept.
  hollow -= 1.3 * turfOf(surface) + abs(length(surface.position) - focusRange) / PUDDLE_SHRINKING_BLOCKS;
  return mix(share, 2.0, saturate((hollow - mix(0.85, 0.525, share)) * 25.0));
}

/** Gives a surface the gloss of so much water. Returns how much of a puddle that is. */
float shineWith(inout Surface surface, float water) {
  float puddle = saturate(water - 1.0);
  surface.gloss = max(surface.gloss, mix((WET_GLOSS - turfOf(surface)) * water, 1.0, puddle));
  if (NORMAL_MAPS == 1) surface.normal = normalize(mix(surface.normal, vec3(0.0, 1.0, 0.0), puddle));
  return puddle;
}

/** For when nothing is traced. Land hides some of the sky that a puddle would mirror. */
vec3 underPuddle(vec3 color, vec3 position, float puddle) {
  vec3 upward = normalize(position) * vec3(1.0, -1.0, 1.0);
  float share = 0.55 * puddle * waterReflectance(upward.y);
#if RAIN_RINGS && IS_OVERCAST
  if (rainfall > 0.0) share = saturate(share * ringShine(ringSlope(position), upward));
#endif
  return mix(color, skyAbove(upward), share);
}

vec3 soakedAlbedo(Surface surface, float water) {
  float share = min(water, 1.0);
  float darkening = WET_DARKENING * mix(share, water, 0.35) * (1.0 - surface.metal);
  return surface.albedo * (1.0 - darkening) * (1.0 - 0.25 * share + surface.albedo * (0.25 * share / max(maxOf(surface.albedo), 1e-3)));
}
#endif
