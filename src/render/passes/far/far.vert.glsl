#define VARYING out
#include "far-varyings.glsl"
#include "far-vertex.glsl"

/** Joined faces meet in T-junctions, which would sparkle. So each overlaps the next by about this much of a pixel. */
const float OVERLAP_PIXELS = 0.2;
/** Water is seen so nearly edge on that it needs more. Its banks hide the excess. */
const float WATER_OVERLAP_CELLS = 0.5;

void main() {
  FarVertex vertex = readFarVertex(IS_WATER == 1);
  float overlap = IS_WATER == 1 ? WATER_OVERLAP_CELLS * vertex.cellBlocks : OVERLAP_PIXELS * length(vertex.position) / renderSize.y;
  farPosition = vertex.position + vertex.outward * overlap;
  farRecord = vertex.record;
  farNormal = vertex.normal;
  farColor = farTintColor(vertex.record);
  farShown = vertex.shown;
  gl_Position = viewProjection * vec4(farPosition, 1.0);
}
