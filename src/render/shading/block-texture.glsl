#include "common.glsl"
#include "tiles.glsl"

uniform sampler2DArray blockColors;
uniform sampler2DArray blockSurfaces;

struct Texel {
  vec3 albedo;
  float alpha;
  float glow;
  float gloss;
  float metal;
};

Texel toTexel(vec4 color, vec4 surface, vec3 tint) {
  return Texel(color.rgb * mix(vec3(1.0), tint, surface.r), color.a, surface.g, surface.b, surface.a);
}

/** The u, v, layer and mipmap level at which to sample a block's texture. See `BlockTextures` for TILES_ACROSS. */
vec4 blockCoordinate(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, float level) {
  vec2 crisp = crispUv(uv, uvPerX, uvPerY, texelsPerBlock);
#if TILES_ACROSS == 1
  return vec4(crisp, textureLayer, level);
#else
  return inGrid(crisp, textureLayer, level, texelsPerBlock, TILES_ACROSS);
#endif
}

Texel sampleAtLevel(vec4 at, vec3 tint) { return toTexel(textureLod(blockColors, at.xyz, at.w), textureLod(blockSurfaces, at.xyz, at.w), tint); }

Texel nearestTexel(vec2 uv, int textureLayer, int level, vec3 tint) {
  int side = int(texelsPerBlock) >> level;
  ivec2 tile = ivec2(textureLayer, textureLayer / TILES_ACROSS) % TILES_ACROSS;
  ivec3 at = ivec3(tile * side + clamp(ivec2(uv * float(side)), 0, side - 1), textureLayer / (TILES_ACROSS * TILES_ACROSS));
  return toTexel(texelFetch(blockColors, at, level), texelFetch(blockSurfaces, at, level), tint);
}

/** `uv` must not wrap. The sampler then finds its own gradients, which is several times faster than being given them. */
Texel sampleBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
#if HAS_TAA
  // Upscaling gathers samples from all over a pixel, which does the work of anisotropic filtering.
  if (isUpscaled > 0.0) {
    uvPerX *= textureFootprint;
    uvPerY *= textureFootprint;
    return sampleAtLevel(blockCoordinate(uv, uvPerX, uvPerY, textureLayer, fineLevel(uvPerX, uvPerY, texelsPerBlock, 1.0)), tint);
  }
#endif
#if NEAREST_TEXELS
  // No filtering at all, from the mipmap that the pixel's area asks for.
  float area = abs(uvPerX.x * uvPerY.y - uvPerX.y * uvPerY.x) * square(texelsPerBlock);
  int level = int(0.5 * log2(clamp(area, 1.0, square(texelsPerBlock))) + 0.6);
  return nearestTexel(uv, textureLayer, level, tint);
#elif TILES_ACROSS == 1
  vec3 at = blockCoordinate(uv, uvPerX, uvPerY, textureLayer, 0.0).xyz;
  return toTexel(texture(blockColors, at), texture(blockSurfaces, at), tint);
#else
  return sampleAtLevel(blockCoordinate(uv, uvPerX, uvPerY, textureLayer, fineLevel(uvPerX, uvPerY, texelsPerBlock, 1.0)), tint);
#endif
}

/** For a fluid, whose `uv` wraps, and whose surface is the same all over. It is as sharp as anisotropy of four allows. */
vec3 sampleFluid(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer) {
  float level = fineLevel(uvPerX, uvPerY, texelsPerBlock, 2.0);
#ifdef IS_TRACED
  // Many samples do the filtering. In software, this sampler's would take a third of every path's time, with or without water.
  return nearestTexel(uv, textureLayer, int(clamp(level, 0.0, log2(texelsPerBlock))), vec3(1.0)).albedo;
#else
  vec4 at = blockCoordinate(uv, uvPerX, uvPerY, textureLayer, level);
  return textureLod(blockColors, at.xyz, at.w).rgb;
#endif
}

/** Where a texture's last mipmap is. */
vec4 meanCoordinate(int textureLayer) {
  const float LAST_LEVEL = 16.0;
  return TILES_ACROSS == 1 ? vec4(0.5, 0.5, textureLayer, LAST_LEVEL) : inGrid(vec2(0.5), textureLayer, LAST_LEVEL, texelsPerBlock, TILES_ACROSS);
}

vec3 meanColor(int textureLayer) {
  vec4 at = meanCoordinate(textureLayer);
  return textureLod(blockColors, at.xyz, at.w).rgb;
}

/** Without anisotropy, which shows nothing where a whole block is a pixel or two. */
Texel sampleDistantBlock(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  return sampleAtLevel(blockCoordinate(uv, uvPerX, uvPerY, textureLayer, coarseLevel(uvPerX, uvPerY, texelsPerBlock)), tint);
}
