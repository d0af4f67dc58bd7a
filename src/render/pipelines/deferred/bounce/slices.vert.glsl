// A quad over the atlas's tile for each height of a batch.
#include "batch.glsl"
#include "sky-depth.glsl"

out vec2 inTile;
flat out int height;

void main() {
  int quad = gl_VertexID >> 2;
  // A height can be blurred only once the one above it has been traced.
  height = (firstHeight() + quad + VOLUME_HEIGHT - IS_BLUR) % VOLUME_HEIGHT;
  inTile = quadCorner(gl_VertexID) * float(TILE_TEXELS);
  const vec2 RING_SIZE = vec2(ATLAS_COLUMNS, RING_TILES / ATLAS_COLUMNS) * float(TILE_TEXELS);
  vec2 place = IS_BLUR == 1 ? (vec2(tileCorner(height)) + inTile) / ATLAS_SIZE : (vec2(ringCorner(height)) + inTile) / RING_SIZE;
  gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
  if (IS_BLUR == 1 && isNearBatch() && quad < 2) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
}
