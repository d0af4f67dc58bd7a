// A quad over the atlas's tile for each height that this frame works on.
#include "light-atlas.glsl"
#include "sky-depth.glsl"

out vec2 inTile;
flat out int height;

void main() {
  height = (int(firstSlice) + (gl_VertexID >> 2) + VOLUME_HEIGHT - SLICE_LAG) % VOLUME_HEIGHT;
  inTile = quadCorner(gl_VertexID) * float(TILE_TEXELS);
  gl_Position = vec4((vec2(tileCorner(height)) + inTile) / ATLAS_SIZE * 2.0 - 1.0, 0.0, 1.0);
}
