// Shared by everything solid: terrain, creatures, particles and the hand.
#include "/lib/common.glsl"
// With #ifdef, this would be taken for an option.
#if defined IS_TERRAIN
#include "/lib/blocks.glsl"
#endif

out vec2 uv, levels;
out vec3 normal;
out vec4 tint;

void main() {
  uv = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
  // The light map's texels are centred from 1/32 to 31/32.
  levels = clamp(((gl_TextureMatrix[1] * gl_MultiTexCoord1).xy * 32.0 - 1.0) / 30.0, 0.0, 1.0);
  normal = directionInWorld(gl_NormalMatrix * gl_Normal);
  tint = gl_Color;

  vec4 position = gl_ModelViewMatrix * gl_Vertex;
#if defined IS_TERRAIN
  position.xyz += mat3(gbufferModelView) * sway(viewToPlayer(position.xyz) + cameraPosition);
  // Lit like the ground that it stands on, a plant has no dark side.
  if (blockKind() == PLANT) normal = vec3(0.0, 1.0, 0.0);
#endif
  gl_Position = gl_ProjectionMatrix * position;
}
