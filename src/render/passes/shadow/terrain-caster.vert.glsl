#include "shadow-space.glsl"
#include "terrain-vertex.glsl"

uniform int layer;
out vec3 casterCoordinate;

void main() {
  TerrainVertex vertex = readTerrainVertex();
  casterCoordinate = textureCoordinate(vertex.corner);
  gl_Position = casterClipPosition(vertex.position, layer);
}
