// Averages each cell's light with that of the cells round it which it is open to. That also gives light to a second
// layer of cells, for whatever stands on the ground.
#include "batch.glsl"

uniform sampler2D tracedLight;

in vec2 inTile;
flat in int height;
out vec4 blurred;

ivec2 place;
ivec2 tiles[3];
vec4 total = vec4(0.0);

/** Returns whether the cell at an offset is open. Its light counts only if it `isReached`. */
bool add(int x, int y, int z, bool isReached) {
  vec4 stored = texelFetch(tracedLight, tiles[y + 1] + ((place + ivec2(x, z)) & (VOLUME_WIDTH - 1)), 0);
  if (isReached && stored.a > 0.5) total += vec4(decodeLight(stored.rgb), 1.0);
  return stored.a > IS_SOLID;
}

void main() {
  if (isLeftOut(inTile, NEAR_RADIUS)) discard;
  place = ivec2(inTile);
  for (int y = 0; y < 3; y++) tiles[y] = ringCorner(height + y - 1);
  blurred = vec4(0.0);
  if (!add(0, 0, 0, true)) return;
  bool west = add(-1, 0, 0, true), east = add(1, 0, 0, true);
  bool down = add(0, -1, 0, true), up = add(0, 1, 0, true);
  bool north = add(0, 0, -1, true), south = add(0, 0, 1, true);
  if (total.a == 0.0) return;
  // Two cells that share only an edge may be on two sides of a wall.
  add(-1, 0, -1, west || north); add(1, 0, -1, east || north); add(-1, 0, 1, west || south); add(1, 0, 1, east || south);
  add(-1, -1, 0, west || down); add(1, -1, 0, east || down); add(-1, 1, 0, west || up); add(1, 1, 0, east || up);
  add(0, -1, -1, down || north); add(0, 1, -1, up || north); add(0, -1, 1, down || south); add(0, 1, 1, up || south);
  blurred = vec4(encodeLight(total.rgb / total.a), HAS_LIGHT);
}
