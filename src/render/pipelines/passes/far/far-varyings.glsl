// Define VARYING as `in` or `out` first.
#include "generated/far-layout"

VARYING vec3 farPosition;
flat VARYING uvec4 farRecord;
flat VARYING vec3 farNormal;
/** Linear. */
flat VARYING vec3 farColor;
flat VARYING vec2 farShown;
flat VARYING float farCellBlocks;

vec4 farLevels(uvec4 record) { return vec4(0.0, 0.0, 0.0, float(farSky(record)) / 15.0); }

/** Water is never in the gbuffers, so there its material marks what lies under far water. */
int farMaterial(uvec4 record) {
  return farIsLeaves(record) == 1u ? MATERIAL_LEAVES : farIsLava(record) == 1u ? MATERIAL_LAVA : farIsSubmerged(record) == 1u ? MATERIAL_WATER : MATERIAL_SOLID;
}
