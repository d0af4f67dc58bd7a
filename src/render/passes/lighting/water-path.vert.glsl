#include "terrain-vertex.glsl"

out vec3 surfacePosition;

void main() {
  TerrainVertex vertex = readTerrainVertex();
  surfacePosition = vertex.position;
  bool isWater = int(cornerMaterial(vertex.corner)) == MATERIAL_WATER;
  gl_Position = isWater ? viewProjection * vec4(vertex.position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
