#version 330 compatibility
// Far terrain, and its water too, since there is no dh_water. It has colours, and no textures.
#include "/lib/common.glsl"

out vec2 levels;
out vec3 position, normal, tint;
flat out int isWater;

void main() {
  gl_Position = ftransform();
  levels = clamp(((gl_TextureMatrix[2] * gl_MultiTexCoord2).xy * 32.0 - 1.0) / 30.0, 0.0, 1.0);
  position = viewToPlayer((gl_ModelViewMatrix * gl_Vertex).xyz);
  normal = directionInWorld(gl_NormalMatrix * gl_Normal);
  tint = gl_Color.rgb;
  isWater = int(dhMaterialId == DH_BLOCK_WATER);
}
