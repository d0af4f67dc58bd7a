#define VARYING out
#include "far-varyings.glsl"
#include "far-vertex.glsl"

void main() {
  FarVertex vertex = readFarVertex(IS_WATER == 1);
  farPosition = overlapped(vertex, IS_WATER == 1);
  farRecord = vertex.record;
  farNormal = vertex.normal;
  farColor = farTintColor(vertex.record);
  farShown = vertex.shown;
  farCellBlocks = vertex.cellBlocks;
  gl_Position = viewProjection * vec4(farPosition, 1.0);
}
