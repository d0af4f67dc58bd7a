// What rain does to the ground: it darkens and shines, and water stands in its hollows.
#include "cloud-cover.glsl"
#include "light-model.glsl"

#if HAS_WEATHER
#include "rain-rings.glsl"

/** Water in a surface's pores sends light back into it, which leaves it darker and deeper in colour. */
const float WET_DARKENING = 0.42;
const float WET_GLOSS = 0.39;
const float PUDDLE_TILE_BLOCKS = 50.0;

/** Returns how much of a puddle lies on it. */
float wet(inout Surface surface) {
  if (wetness == 0.0 || surface.material == MATERIAL_CARRIED || surface.material == MATERIAL_LAVA || surface.material == MATERIAL_WATER) return 0.0;
  float share = wetness * rainExposure(surface.position + surface.normal * 0.1, surface.light.a) * saturate(surface.normal.y + 0.7);
  float puddle = 0.0;
  if (share > 0.0 && surface.normal.y > 0.8 && !isFoliage(surface)) {
    // Its edge follows the block's texels, and runs into the darker ones, as if they lay lower.
    vec2 texel = floor(toWrappedWorld(surface.position).xz * 16.0) / 16.0;
    float hollow = textureLod(patterns, texel / PUDDLE_TILE_BLOCKS, 0.0).r - 0.12 * sqrt(luminance(surface.albedo));
    puddle = smoothstep(0.0, 0.04, hollow - mix(0.85, 0.555, share));
  }
  surface.albedo *= mix(vec3(1.0), 0.75 + 0.25 * surface.albedo / max(maxOf(surface.albedo), 1e-3), share) * (1.0 - WET_DARKENING * (share + 0.35 * puddle) * (1.0 - surface.metal));
  surface.gloss = mix(max(surface.gloss, WET_GLOSS * share), 1.0, puddle);
  surface.normal = normalize(mix(surface.normal, vec3(0.0, 1.0, 0.0), puddle));
  return puddle;
}
#else
float wet(inout Surface surface) { return 0.0; }
#endif
