// Everything translucent comes here: water, ice and stained glass, in the world, in the hand or on an entity.
#include "/lib/common.glsl"
#include "/lib/blocks.glsl"
#include "/lib/waves.glsl"

out vec2 uv, levels;
out vec3 position, faceNormal;
out vec4 tint;
flat out vec2 tileCorner, tileSize;
flat out int isWater;

void main() {
  uv = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
  levels = clamp(((gl_TextureMatrix[1] * gl_MultiTexCoord1).xy * 32.0 - 1.0) / 30.0, 0.0, 1.0);
  faceNormal = directionInWorld(gl_NormalMatrix * gl_Normal);
  tint = gl_Color;
  isWater = int(blockKind() == WATER);

  // Every vertex is at a corner of its tile, half a tile from the middle.
  tileSize = max(abs(uv - mc_midTexCoord) * 2.0, 1e-6);
  tileCorner = mc_midTexCoord - tileSize * 0.5;

  position = viewToPlayer((gl_ModelViewMatrix * gl_Vertex).xyz);
  vec3 world = position + cameraPosition;
  // Shallow water moves less, and a vertex on the floor of its block not at all.
  if (isWater == 1) position.y += wavesAt(world.xz).y * fract(world.y + 0.02);
  gl_Position = gl_ProjectionMatrix * gbufferModelView * vec4(position, 1.0);
}
