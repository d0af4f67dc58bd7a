// The light that falls on the faces round each open cell: the mean of its rays, each weighted as those faces take it.
#include "batch.glsl"
#include "voxel-rays.glsl"

in vec2 inTile;
flat in int height;
out vec4 traced;

/** Neighbours share out the directions, so that the blur over any 3×3 cells in a plane has them all. */
const int RAY_SETS = 9;
/** The share of the last sweep that is kept. It hides the steps as a patch of sun moves from ray to ray. */
const float KEPT_SHARE = 0.25;

vec3 solidAlong(vec3 place, float side) {
  mat3 steps = mat3(side);
  bvec3 isSolid;
  for (int axis = 0; axis < 3; axis++) isSolid[axis] = kindOf(voxelAt(place + steps[axis] * PER_CELL)) == VOXEL_SOLID;
  return vec3(isSolid);
}

void main() {
  traced = vec4(0.0, 0.0, 0.0, IS_SOLID);
  if (isLeftOut(inTile, NEAR_RADIUS + 1)) return;
  ivec3 cell = cellAt(inTile, height);
  vec3 place = gridPlace(cell);
  int kind = kindOf(voxelAt(place));
  if (kind == VOXEL_SOLID || kind == VOXEL_UNLOADED) return;
  // The faces that look toward higher coordinates, and toward lower.
  vec3 rising = solidAlong(place, -1.0);
  vec3 falling = solidAlong(place, 1.0);
  traced.a = IS_OPEN;
  if (rising + falling == vec3(0.0)) {
    if (kind != VOXEL_POROUS) return;
    rising = falling = vec3(1.0);
  }

  bool reads = layer >= BATCHES_A_SWEEP || hasBounceHistory > 0.0;
  ivec3 inWorld = ivec3(mod(vec3(cell) + volumeOrigin + 0.5, vec3(VOLUME_SIZE)));
  int raySet = (inWorld.x + inWorld.y) % 3 + 3 * ((inWorld.z + inWorld.y) % 3);
  vec4 total = vec4(0.0);
  for (int ray = 0; ray < BOUNCE_RAYS; ray++) {
    int index = ray * RAY_SETS + raySet;
    vec3 direction = sphereDirection(index, BOUNCE_RAYS * RAY_SETS);
    float weight = dot(rising, max(direction, 0.0)) + dot(falling, max(-direction, 0.0));
    if (weight > 0.0) total += vec4(traceRay(cell, direction, index, reads), 1.0) * weight;
  }
  vec3 share = total.rgb / (total.a * bounceUnit());
  vec4 last = texelFetch(bouncedLight, atlasTexel(cell), 0);
  if (reads && last.a > IS_OPEN) share = mix(share, decodeLight(last.rgb), KEPT_SHARE);
  // Without this step down, rounding would keep the last glimmer in a sealed room for ever.
  traced = vec4(max(encodeLight(share) - 1.0 / 1023.0, 0.0), HAS_LIGHT);
}
