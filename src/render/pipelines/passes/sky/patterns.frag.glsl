// Tiling patterns, drawn once: cloud cover in red, the slope of ripples in green and blue, caustics in alpha.
#include "common.glsl"

in vec2 screenUv;
out vec4 pattern;

vec3 hashCell(vec2 cell, float period, int salt) { return hash3(ivec3(mod(cell, period), salt)); }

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

float cover(vec2 uv) {
  return 0.5 + 0.17 * perlinNoise(uv, 4.0, 1) + 0.42 * perlinNoise(uv, 11.0, 2) + 0.24 * perlinNoise(uv, 23.0, 3) + 0.11 * perlinNoise(uv, 53.0, 4);
}

/** Longer across the wind than along it, as real ripples are. */
float rippleHeight(vec2 uv) {
  vec2 stretched = vec2(uv.x * 2.0 + uv.y, uv.y);
  return perlinNoise(stretched, 5.0, 5) / 10.0 + perlinNoise(stretched, 11.0, 6) / 30.0 + perlinNoise(uv, 31.0, 7) / 70.0;
}

/** Bright along the borders of warped Voronoi cells. */
float causticNet(vec2 uv) {
  const float CELLS = 8.0;
  vec2 point = uv * CELLS + 0.55 * vec2(perlinNoise(uv, 9.0, 8), perlinNoise(uv, 9.0, 9));
  vec2 nearest = vec2(9.0);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(point) + vec2(index % 3, index / 3) - 1.0;
    float range = distance(point, cell + 0.1 + 0.8 * hashCell(cell, CELLS, 10).xy);
    nearest = vec2(min(nearest.x, range), clamp(range, nearest.x, nearest.y));
  }
  return exp(-9.0 * (nearest.y - nearest.x)) * saturate(nearest.x * 1.3);
}

void main() {
  const vec2 STEP = vec2(0.001, 0.0);
  vec2 slope = (vec2(rippleHeight(screenUv + STEP.xy), rippleHeight(screenUv + STEP.yx)) - rippleHeight(screenUv)) / STEP.x;
  pattern = vec4(cover(screenUv), slope, causticNet(screenUv));
}
