#version 330 compatibility
// Draws the world as the sun sees it. Only the depth matters.
#include "/lib/common.glsl"
#include "/lib/blocks.glsl"
#include "/lib/distort.glsl"

out vec2 uv;

void main() {
  uv = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
  vec4 position = gl_ModelViewMatrix * gl_Vertex;
  // Leaves must sway here too, or they would move through their own shadows.
  position.xyz += mat3(shadowModelView) * sway((shadowModelViewInverse * position).xyz + cameraPosition);
  gl_Position = vec4(distort((gl_ProjectionMatrix * position).xyz), 1.0);
}
