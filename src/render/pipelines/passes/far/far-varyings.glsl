// Define VARYING as `in` or `out` first.
#include "generated/far-layout"

VARYING vec3 farPosition;
flat VARYING uvec4 farRecord;
flat VARYING vec3 farNormal;
/** Linear. */
flat VARYING vec3 farColor;
flat VARYING vec2 farShown;
flat VARYING float farCellBlocks;

/** The level of block light on a wall that has a lit window. */
const int BESIDE_LAMP = 6;

vec4 farLevels(uvec4 record) {
  int light = int(farLight(record));
  int level = light == FAR_LIGHT_LAMP ? BESIDE_LAMP : sign(light) * (FAR_LIGHT_DIMMEST + FAR_LIGHT_STEP * light);
  return vec4(ivec3(level), farSky(record)) / 15.0;
}

/** Water is never in the gbuffers, so there its material marks what lies under far water. */
int farMaterial(uvec4 record) {
  return farIsLeaves(record) == 1u ? MATERIAL_LEAVES : farIsLava(record) == 1u ? MATERIAL_LAVA : farIsSubmerged(record) == 1u ? MATERIAL_WATER : MATERIAL_SOLID;
}
