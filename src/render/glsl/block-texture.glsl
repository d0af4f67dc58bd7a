#include "common.glsl"

uniform sampler2DArray blockColors;
uniform sampler2DArray blockSurfaces;

float texelsPerBlock() { return float(textureSize(blockColors, 0).x); }

struct Texel {
  vec3 albedo;
  float alpha;
  float glow;
  float gloss;
  float metal;
};

/**
 * Where to sample pixel art: flat inside a texel, and blended over just one pixel at its edge, so it is crisp but does
 * not crawl. Once texels are smaller than pixels this changes nothing. `uv` may wrap; the gradients must not.
 */
vec3 crispCoordinate(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer) {
  vec2 texels = uv * texelsPerBlock();
  vec2 footprint = clamp((abs(uvPerX) + abs(uvPerY)) * texelsPerBlock(), 1e-4, 1.0);
  vec2 seam = floor(texels + 0.5);
  return vec3((seam + clamp((texels - seam) / footprint, -0.5, 0.5)) / texelsPerBlock(), textureLayer);
}

Texel toTexel(vec4 color, vec4 surface, vec3 tint) {
  return Texel(color.rgb * mix(vec3(1.0), tint, surface.r), color.a, surface.g, surface.b, surface.a);
}

Texel sampleBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  vec3 coordinate = crispCoordinate(uv, uvPerX, uvPerY, textureLayer);
  return toTexel(textureGrad(blockColors, coordinate, uvPerX, uvPerY), textureGrad(blockSurfaces, coordinate, uvPerX, uvPerY), tint);
}

/** Without anisotropy, which shows nothing where a whole block is a pixel or two. */
Texel sampleDistantBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  vec3 coordinate = crispCoordinate(uv, uvPerX, uvPerY, textureLayer);
  float level = log2(max(max(length(uvPerX), length(uvPerY)) * texelsPerBlock(), 1.0));
  return toTexel(textureLod(blockColors, coordinate, level), textureLod(blockSurfaces, coordinate, level), tint);
}

/** Coordinates on the plane of an axis-aligned face, the same across neighbouring blocks. */
vec2 planeCoordinates(vec3 world, vec3 normal) {
  return abs(normal.y) > 0.5 ? world.xz : vec2(abs(normal.x) > 0.5 ? world.z : world.x, -world.y);
}
