#include "clear-near.glsl"
#include "near-cover.glsl"
#include "terrain-vertex.glsl"

out float strength;

void main() {
  TerrainVertex vertex = readTerrainVertex();
  // What lies behind distant water is mostly fog, which must keep its colour.
  strength = clearNear(vertex.position) * shareOfColumn(vertex.column);
  bool tints = int(cornerMaterial(vertex.corner)) == MATERIAL_WATER && clearNear(vertex.middle) > 0.0;
  gl_Position = tints ? viewProjection * vec4(vertex.position, 1.0) : NOWHERE;
}
