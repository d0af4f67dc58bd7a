#define VARYING out
#include "far-varyings.glsl"
#include "far-vertex.glsl"
#include "vertex-light.glsl"

void main() {
  FarVertex vertex = readFarVertex(IS_WATER == 1);
  farPosition = overlapped(vertex, IS_WATER == 1);
  farRecord = vertex.record;
  farNormal = vertex.normal;
  farColor = toLinear(farTintColor(vertex.record));
  farShown = vertex.shown;
  farCellBlocks = vertex.cellBlocks;
  lightVertex(farPosition, farNormal, IS_WATER == 1 ? vec4(0.0, 0.0, 0.0, 1.0) : farLevels(farRecord), farMaterial(farRecord));
  gl_Position = viewProjection * vec4(farPosition, 1.0);
  // See `Pass.depth.nearPlane`.
  gl_Position.z = 2.0 * max(nearPlane, float(FAR_NEAR_PLANE)) - gl_Position.w;
}
