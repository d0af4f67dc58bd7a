// Sampling square pictures of `texels` a side, which may lie in a grid with others.

/**
 * Where to sample pixel art: flat inside a texel, and blended over just one pixel at its edge, so it is crisp but does
 * not crawl. Once texels are smaller than pixels this changes nothing.
 */
vec2 crispUv(vec2 uv, vec2 uvPerX, vec2 uvPerY, float texels) {
  vec2 footprint = clamp((abs(uvPerX) + abs(uvPerY)) * texels, 1e-4, 1.0);
  vec2 seam = floor(uv * texels + 0.5);
  return (seam + clamp((uv * texels - seam) / footprint, -0.5, 0.5)) / texels;
}

/** The mipmap that the longer side of the pixel's footprint asks for. */
float coarseLevel(vec2 uvPerX, vec2 uvPerY, float texels) { return log2(max(max(length(uvPerX), length(uvPerY)) * texels, 1.0)); }

/** The one that its shorter side asks for, but at most `sharper` levels finer than the coarse one. */
float fineLevel(vec2 uvPerX, vec2 uvPerY, float texels, float sharper) {
  return max(coarseLevel(uvPerX, uvPerY, texels) - sharper, log2(max(min(length(uvPerX), length(uvPerY)) * texels, 1.0)));
}

/** The u, v, layer and mipmap level for a tile of a grid, held far enough inside it that no neighbour is filtered in. */
vec4 inGrid(vec2 uv, int tile, float level, float texels, int across) {
  level = min(level, log2(texels));
  float margin = min(0.5 * exp2(ceil(level)) / texels, 0.5);
  vec2 corner = vec2(tile % across, tile / across % across);
  return vec4((corner + clamp(uv, margin, 1.0 - margin)) / float(across), tile / (across * across), level);
}

/** Coordinates on the plane of an axis-aligned face, the same across neighbouring blocks. */
vec2 planeCoordinates(vec3 world, vec3 normal) {
  return abs(normal.y) > 0.5 ? world.xz : vec2(abs(normal.x) > 0.5 ? world.z : world.x, -world.y);
}
