#define VARYING out
#include "decoration-varyings.glsl"
#include "decoration.glsl"
#include "near-cover.glsl"
#include "terrain-vertex.glsl"
#include "vertex-light.glsl"

void main() {
  TerrainVertex vertex = readTerrainVertex();
  tileUv = textureCoordinate(vertex.corner).xy;
  tile = int(cornerTextureLayer(vertex.corner));
  ink = decorationInk(vertex.record);
  levels = decorationLevels(vertex.record) / 15.0;
  normalAndShare = vec4(templateNormal(vertex.corner), shareOfColumn(vertex.column));
  decorationPosition = vertex.position;
  lightVertex(vertex.position, normalAndShare.xyz, levels, MATERIAL_SOLID);
  gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
