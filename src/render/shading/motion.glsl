// What moves vertices. Each offset depends on position alone, so quads that share a corner stay joined.
// Wavelengths divide WORLD_PERIOD_BLOCKS, and rates have two decimals, so that neither wrap shows.
#include "common.glsl"

/** On each axis, two sines of slightly different frequency. Their slow beat makes gusts. */
vec3 wind(vec3 world) {
  vec3 first = vec3(0.31, 0.43, 0.27) * seconds + vec3(world.x / 16.0 + world.z / 40.0, world.x / 8.0 + world.z / 10.0, world.z / 20.0 + world.y / 9.0);
  vec3 second = vec3(0.38, 0.52, 0.35) * seconds + vec3(world.x / 12.5 + world.y / 11.0, world.z / 6.25 + world.y / 7.0, world.x / 10.0 + world.z / 25.0);
  return (sin(TAU * fract(first)) + sin(TAU * fract(second))) * vec3(0.5, 0.2, 0.4);
}

/** Patches of lava slowly warm and cool. Each wave bends the next, so that no pattern is seen to repeat. */
float lavaHeat(vec3 world) {
  vec2 place = world.xz + world.y;
  float broad = wave(0.02 * seconds + place.x / 25.0 + place.y / 64.0);
  float middle = wave(0.03 * seconds + place.y / 12.5 - place.x / 40.0 + 0.35 * broad);
  return 0.7 + 0.16 * middle + 0.14 * wave(0.05 * seconds + place.x / 6.4 + place.y / 20.0 + 0.4 * middle - 0.3 * broad);
}

/** Plants stand a little off centre, so that a meadow shows no rows. `middle` is their block's, in the wrapped world. */
vec2 plantScatter(vec2 middle) { return (hash3(ivec3(mod(middle, float(WORLD_PERIOD_BLOCKS)), 0)).xy - 0.5) * 0.36; }

/** Stays under the ninth of a block between water's surface and its cell's ceiling. */
const float WAVE_HEIGHT = 0.05;

float waveHeight(vec3 world) {
  return WAVE_HEIGHT * (0.6 * wave(0.21 * seconds + world.x / 10.0 + world.z / 16.0) + 0.4 * wave(0.33 * seconds - world.x / 12.5 + world.z / 6.25));
}
