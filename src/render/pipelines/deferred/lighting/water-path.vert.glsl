#include "near-cover.glsl"
#include "terrain-vertex.glsl"

out vec3 surfacePosition;
flat out float surfaceShare;

void main() {
  TerrainVertex vertex = readTerrainVertex();
  surfacePosition = vertex.position;
  surfaceShare = shareOfColumn(vertex.column);
  bool isWater = int(cornerMaterial(vertex.corner)) == MATERIAL_WATER;
  gl_Position = isWater ? viewProjection * vec4(vertex.position, 1.0) : NOWHERE;
}
