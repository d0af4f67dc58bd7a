#include "entity-corner.glsl"
#include "shadow-space.glsl"

uniform int layer;
out vec2 casterUv;
flat out int casterLayer;
flat out vec4 entitySkin;

void main() {
  EntityCorner corner = readEntityCorner();
  casterUv = corner.uv;
  casterLayer = int(corner.quad.textureLayer);
  entitySkin = vec4(corner.quad.tile, 0.0);
  gl_Position = casterClipPosition(placeOnQuad(poseQuad(corner, 0), corner.share), layer);
}
