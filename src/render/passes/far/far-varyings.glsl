// Define VARYING as `in` or `out` first.
VARYING vec3 farPosition;
flat VARYING uvec4 farRecord;
flat VARYING vec3 farNormal;
flat VARYING vec3 farColor;
flat VARYING vec2 farShown;
flat VARYING float farCellBlocks;
