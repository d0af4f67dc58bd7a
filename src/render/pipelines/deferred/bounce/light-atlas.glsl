// How bounced light is stored. A cell is a block's place in the volume, counted from its least corner.
#include "common.glsl"

const ivec3 VOLUME_SIZE = ivec3(VOLUME_WIDTH, VOLUME_HEIGHT, VOLUME_WIDTH);
const vec2 ATLAS_SIZE = vec2(ATLAS_COLUMNS, VOLUME_HEIGHT / ATLAS_COLUMNS) * float(TILE_TEXELS);

/** An atlas's alpha: the cell is solid, is open but lies by no surface, or has light. */
const float IS_SOLID = 0.0;
const float IS_OPEN = 1.0 / 3.0;
const float HAS_LIGHT = 1.0;

/** Light is stored as a share of this, so it follows a sunset smoothly between two sweeps. */
vec3 bounceUnit() { return lightColor * 0.6 + skyLightColor * 0.8; }

/** A square root gives a dim room as many of the ten bits as it needs. */
vec3 encodeLight(vec3 share) { return sqrt(share); }
vec3 decodeLight(vec3 stored) { return stored * stored; }

/** The corner of the tile for a height, in texels. The height may be one outside the volume. */
ivec2 tileCorner(int height) {
  int slice = height + int(volumeOrigin.y);
  slice += slice < 0 ? VOLUME_HEIGHT : slice < VOLUME_HEIGHT ? 0 : -VOLUME_HEIGHT;
  return tableTexel(slice, ATLAS_COLUMNS) * TILE_TEXELS;
}

ivec2 placeInTile(ivec2 cell) { return (cell + ivec2(volumeOrigin.xz)) & (VOLUME_WIDTH - 1); }
ivec2 atlasTexel(ivec3 cell) { return tileCorner(cell.y) + placeInTile(cell.xz); }

/** The inverse, for a fragment of a tile. */
ivec3 cellAt(vec2 inTile, int height) { return ivec3((ivec2(inTile) - ivec2(volumeOrigin.xz)) & (VOLUME_WIDTH - 1), height).xzy; }
