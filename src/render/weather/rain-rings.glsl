#include "rain-shadow.glsl"

uniform sampler2D rainRings;

/** It divides `WORLD_PERIOD_BLOCKS`. */
const float RING_TILE_BLOCKS = 5.0;
/** Further off, a ring is finer than a pixel. */
const float RING_REACH_BLOCKS = 34.0;

/** The slope that raindrops' rings give to level water in the open. */
vec2 ringSlope(vec3 position) {
  float strength = saturate(1.0 - dot(position, position) / square(RING_REACH_BLOCKS));
  return textureLod(rainRings, toWrappedWorld(position).xz / RING_TILE_BLOCKS, 0.0).rg * (0.55 * square(strength));
}

/** How a slope changes the share of light that water mirrors. What leans away from the eye mirrors more. */
float ringShine(vec2 slope, vec3 direction) { return max(1.0 - 5.0 * dot(slope, direction.xz), 0.2); }
