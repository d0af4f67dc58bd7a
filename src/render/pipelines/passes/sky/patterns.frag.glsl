// Tiling patterns, drawn once: cloud cover in red, the slope of ripples in green and blue, caustics in alpha.
#include "perlin-noise.glsl"

in vec2 screenUv;
out vec4 pattern;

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
