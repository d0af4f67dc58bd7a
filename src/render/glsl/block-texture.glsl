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
 * not crawl. Once texels are smaller than pixels this changes nothing.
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

/** `uv` must not wrap. The sampler then finds its own gradients, which is several times faster than being given them. */
Texel sampleBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  vec3 coordinate = crispCoordinate(uv, uvPerX, uvPerY, textureLayer);
  return toTexel(texture(blockColors, coordinate), texture(blockSurfaces, coordinate), tint);
}

float levelOf(vec2 uvPerX, vec2 uvPerY) { return log2(max(max(length(uvPerX), length(uvPerY)) * texelsPerBlock(), 1.0)); }

/** For a fluid, whose `uv` wraps, and whose surface is the same all over. */
vec3 sampleFluid(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer) {
  // It is blurred as the shorter side of the pixel's footprint asks, up to the four times that anisotropy allows.
  float level = max(levelOf(uvPerX, uvPerY) - 2.0, log2(max(min(length(uvPerX), length(uvPerY)) * texelsPerBlock(), 1.0)));
  return textureLod(blockColors, crispCoordinate(uv, uvPerX, uvPerY, textureLayer), level).rgb;
}

/** Without anisotropy, which shows nothing where a whole block is a pixel or two. */
Texel sampleDistantBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  vec3 coordinate = crispCoordinate(uv, uvPerX, uvPerY, textureLayer);
  float level = levelOf(uvPerX, uvPerY);
  return toTexel(textureLod(blockColors, coordinate, level), textureLod(blockSurfaces, coordinate, level), tint);
}

/** Coordinates on the plane of an axis-aligned face, the same across neighbouring blocks. */
vec2 planeCoordinates(vec3 world, vec3 normal) {
  return abs(normal.y) > 0.5 ? world.xz : vec2(abs(normal.x) > 0.5 ? world.z : world.x, -world.y);
}
