// What the preludes of terrain, entities and far terrain share.
#include "shared.glsl"

/** See `BlockTable`. */
uniform isampler2D sh_blockTable;
/** The atlas's side in tiles, and a tile's in texels. */
uniform ivec2 sh_atlasTiles;
/** One of `DrawKind`. */
uniform int sh_drawKind;
uniform bool sh_shadesFaces;
uniform float sh_skyLight;

/** Keeps a quad's edge from reading the next tile. */
const float TILE_INSET = 1.0 / 512.0;
/** Packs colour water from Minecraft's tint, #3f76e4, which is bluer than Sunhewn's. */
const vec3 TO_MINECRAFT_WATER = vec3(0x3f, 0x76, 0xe4) / vec3(0x2f, 0x7f, 0xa6);

ivec4 tableEntry(uint index) { return texelFetch(sh_blockTable, ivec2(index & 255u, index >> 8), 0); }

vec2 toAtlas(vec2 uv, int tile) {
  return (vec2(tile % sh_atlasTiles.x, tile / sh_atlasTiles.x) + mix(vec2(TILE_INSET), vec2(1.0 - TILE_INSET), uv)) / float(sh_atlasTiles.x);
}

/** In sRGB. */
vec3 tintFor(int tile, vec3 linearTint) {
  ivec4 entry = tableEntry(uint(tile));
  if (entry.z > 0) return vec3((ivec3(entry.z) >> ivec3(16, 8, 0)) & 255) / 255.0;
  vec3 tint = mix(linearTint * 12.92, 1.055 * pow(linearTint, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linearTint));
  return entry.w == FAR_WATER_MATERIAL ? min(tint * TO_MINECRAFT_WATER, 1.0) : tint;
}

/** Minecraft's, for packs that leave it to the game. */
float faceShade(vec3 normal) {
  return sh_shadesFaces ? dot(normal * normal, vec3(0.6, normal.y > 0.0 ? 1.0 : 0.5, 0.8)) : 1.0;
}

/** Packs know one kind of block light, so the brightest channel stands for it. `levels` run from 0 to 15. */
vec2 toLightmap(vec4 levels) { return vec2(max(levels.r, max(levels.g, levels.b)), levels.a * sh_skyLight) * 16.0; }
