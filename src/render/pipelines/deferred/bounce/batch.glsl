// Which cells a batch covers, and where their light waits to be blurred. A near batch covers only those round the eye.
#include "light-atlas.glsl"

/** Which of the frame's batches this is. A still picture has several sweeps of them. */
uniform int layer;

bool isNearBatch() { return layer >= FIRST_NEAR_BATCH; }
ivec3 centreCell() { return ivec3(focusPosition - volumeCorner); }

/** A near batch has no batch before it to lean on, so it traces one more height than it blurs at each end. */
int firstHeight() {
  const int BLURRED = BATCH_SLICES - 2;
  if (isNearBatch()) return centreCell().y + (layer - FIRST_NEAR_BATCH - NEAR_BATCHES / 2) * BLURRED - 1;
  return int(firstSlice) + layer % BATCHES_A_SWEEP * BATCH_SLICES;
}

bool isLeftOut(vec2 inTile, int radius) {
  if (!isNearBatch()) return false;
  ivec2 away = abs(cellAt(inTile, 0).xz - centreCell().xz);
  return max(away.x, away.y) > radius;
}

/** The corner of a height's tile in the ring. A near batch keeps off the two that the sweep has left for its next blur. */
ivec2 ringCorner(int height) {
  if (isNearBatch()) height += int(firstSlice) - firstHeight();
  return tableTexel((height + int(volumeOrigin.y)) & (RING_TILES - 1), ATLAS_COLUMNS) * TILE_TEXELS;
}
