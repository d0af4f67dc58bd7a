// Reading the traced scene. See `layout.ts`. A place in it is measured from the grid's least corner.
#include "block-texture.glsl"
#include "tints.glsl"

uniform highp usampler3D tracedBricks;
uniform usampler2D tracedWords;
uniform sampler2D tracedFloats;
uniform sampler2DArray biomeTints;
/** That corner from the camera, and the grid's size, in blocks. */
uniform vec4 gridCorner;
uniform vec4 gridSize;

vec4 tableFloats(sampler2D table, int at) { return texelFetch(table, tableTexel(at, FLOAT_TABLE_WIDTH), 0); }
uvec4 wordAt(uint at) { return texelFetch(tracedWords, tableTexel(int(at), WORDS_WIDTH), 0); }
uvec4 brickAt(ivec3 cell) { return texelFetch(tracedBricks, cell.xzy >> 2, 0); }

#include "generated/traced-layout"

TracedQuad quadOf(uvec4 entry) { return readTracedQuad(tracedFloats, int(entryQuad(entry))); }
uvec4 traitsOf(TracedQuad quad) { return uvec4(int(quad.traits)); }
vec2 sharesOfEdges(TracedQuad quad, vec3 inCell) { return vec2(dot(quad.right, vec4(inCell, 1.0)), dot(quad.up, vec4(inCell, 1.0))); }
vec2 uvOf(TracedQuad quad, vec2 shares) { return quad.uv + shares.x * quad.uvRight + shares.y * quad.uvUp; }

#if HAS_SKINS
uniform sampler2D entitySkins;
#endif
#if HAS_DECORATIONS
uniform sampler2D decorationAtlas;
#endif

/** Unfiltered, since many samples do the filtering. */
Texel texelOf(TracedQuad quad, vec2 shares, int level, vec3 tint) {
  vec2 uv = uvOf(quad, shares);
  int source = int(traitSource(traitsOf(quad)));
  vec4 color = vec4(0.0);
#if HAS_SKINS
  if (source == SOURCE_SKINS) color = texelFetch(entitySkins, ivec2(quad.tile.xy + clamp(uv, 0.0, quad.tile.z - 0.5)), 0);
#endif
#if HAS_DECORATIONS
  float texels = float(textureSize(decorationAtlas, 0).x / DECORATION_TILES_ACROSS);
  if (source == SOURCE_DECORATIONS) color = textureLod(decorationAtlas, inGrid(crispUv(uv, vec2(0.0), vec2(0.0), texels), int(quad.textureLayer), 0.0, texels, DECORATION_TILES_ACROSS).xy, 0.0);
#endif
  if (HAS_SKINS + HAS_DECORATIONS > 0 && source != SOURCE_BLOCKS) return Texel(toLinear(color.rgb) * tint, color.a, quad.glow, 0.0, 0.0);
  return nearestTexel(uv, int(quad.textureLayer), level, tint);
}

/** The colour of its biome, or its own. */
vec3 tintOf(TracedQuad quad, vec3 position) {
  uint tint = traitTint(traitsOf(quad));
  return tint == 0u ? quad.color : withDryPatches(biomeColorAt(biomeTints, tint, position), position);
}
