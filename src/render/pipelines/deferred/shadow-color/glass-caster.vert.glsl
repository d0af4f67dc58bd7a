#include "shadow-color.glsl"
#include "terrain-vertex.glsl"

out vec3 casterPosition;
out vec3 casterCoordinate;
flat out vec3 casterTint;

void main() {
  TerrainVertex vertex = readTerrainVertex();
  casterPosition = vertex.position;
  casterCoordinate = textureCoordinate(vertex.corner);
  // Water's colour builds up with depth, which lighting sees to. Its surface adds only a little.
  casterTint = int(cornerMaterial(vertex.corner)) == MATERIAL_WATER ? sqrt(sqrt(biomeColor(vertex))) : vec3(1.0);
  gl_Position = casterClipPosition(vertex.position, WHOLE_SHADOW_LAYER);
}
