#include "common.glsl"

vec3 hashCell(vec2 cell, float period, int salt) { return hash3(ivec3(mod(cell, period), salt)); }

/** It has `period` cells along each side of the unit square, and repeats beyond. */
float perlinNoise(vec2 uv, float period, int salt) {
  vec2 cell = floor(uv * period);
  vec2 inside = fract(uv * period);
  vec2 fade = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
  float sum = 0.0;
  for (int index = 0; index < 4; index++) {
    vec2 corner = vec2(index & 1, index >> 1);
    float angle = TAU * hashCell(cell + corner, period, salt).x;
    vec2 weight = mix(1.0 - fade, fade, corner);
    sum += weight.x * weight.y * dot(vec2(cos(angle), sin(angle)), inside - corner);
  }
  return sum;
}
