// The rings that raindrops make on water.
#include "common.glsl"
#include "rain-cover.glsl"

const float RINGS_A_SECOND = 1.25;
/** Further off, a ring is finer than a pixel. */
const vec2 RING_FADE_BLOCKS = vec2(14.0, 34.0);

/** One drop at a time lands in each cell of a grid, and its ring dies away before it leaves that. */
vec2 ringLayer(vec2 place, int salt) {
  ivec2 cell = ivec2(floor(place));
  float clock = seconds * RINGS_A_SECOND + hash3(ivec3(cell, salt)).x;
  vec3 drop = hash3(ivec3(cell, int(clock) + salt * 8192));
  float age = fract(clock);
  vec2 fromDrop = fract(place) - 0.35 - 0.3 * drop.xy;
  float radius = length(fromDrop) + 1e-4;
  float acrossRing = (radius - age * 0.3) / 0.07;
  return fromDrop / radius * wave(acrossRing * 0.75) * saturate(1.0 - abs(acrossRing)) * square(1.0 - age) * step(drop.z, rainfall);
}

/** The slope that rings give to level water in the open. */
vec2 rainRings(vec3 position) {
  float strength = fadeOut(RING_FADE_BLOCKS.x, RING_FADE_BLOCKS.y, length(position));
  if (rainfall * strength == 0.0) return vec2(0.0);
  vec2 place = toWrappedWorld(position).xz;
  return (ringLayer(place, 1) + ringLayer(place * 1.5 + 0.4, 2)) * 0.55 * strength;
}
