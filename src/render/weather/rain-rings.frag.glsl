// The slopes of the rings that raindrops make, on a tile of water that repeats.
#include "common.glsl"

in vec2 screenUv;
out vec2 slope;

const float RINGS_A_SECOND = 1.25;

/** One drop at a time lands in each cell of a grid, and its ring dies away before it leaves that. */
vec2 ringLayer(float cells, float shift, int salt) {
  vec2 place = fract(screenUv + shift) * cells;
  ivec2 cell = ivec2(place);
  float clock = seconds * RINGS_A_SECOND + hash3(ivec3(cell, salt)).x;
  vec3 drop = hash3(ivec3(cell, int(clock) + salt * 8192));
  float age = fract(clock);
  vec2 fromDrop = fract(place) - 0.38 - 0.24 * drop.xy;
  float radius = length(fromDrop) + 1e-4;
  float acrossRing = (radius - sqrt(age) * 0.33) / 0.07;
  return fromDrop / radius * wave(acrossRing * 0.75) * saturate(1.0 - abs(acrossRing)) * (1.0 - age) * step(drop.z, rainfall);
}

void main() { slope = ringLayer(5.0, 0.0, 1) + ringLayer(6.0, 0.11, 2) + ringLayer(7.0, 0.06, 3); }
