#define VARYING out
#include "far-varyings.glsl"
#include "far-vertex.glsl"

/** Joined faces meet in T-junctions, which would sparkle. So each overlaps the next by about this much of a pixel. */
const float OVERLAP_PIXELS = 0.2;
/** Seen nearly edge on, that is a long way. Water takes all of this, since its banks hide the excess. */
const float MOST_OVERLAP_CELLS = 0.3;

void main() {
  FarVertex vertex = readFarVertex(IS_WATER == 1);
  float range = length(vertex.position);
  // Moving an edge along an axis shows only as far as the face is turned toward the eye.
  float facing = abs(dot(vertex.position, vertex.normal));
  vec3 foreshortening = max(facing / max(sqrt(facing * facing + vertex.position * vertex.position), 1e-3), 1e-3);
  vec3 overlap = min(IS_WATER == 1 ? vec3(1e9) : OVERLAP_PIXELS * range / renderSize.y / foreshortening, MOST_OVERLAP_CELLS * vertex.cellBlocks);
  // A wall's top is drawn in a little, or one that is buried would show through level ground.
  farPosition = vertex.position + vec3(vertex.outward.x, min(vertex.outward.y, -0.4 * abs(vertex.outward.y)), vertex.outward.z) * overlap;
  farRecord = vertex.record;
  farNormal = vertex.normal;
  farColor = farTintColor(vertex.record);
  farShown = vertex.shown;
  farCellBlocks = vertex.cellBlocks;
  gl_Position = viewProjection * vec4(farPosition, 1.0);
}
