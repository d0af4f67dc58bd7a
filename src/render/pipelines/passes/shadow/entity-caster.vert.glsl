#include "generated/entity-attributes"
#include "shadow-space.glsl"

uniform int layer;
out vec3 casterCoordinate;

void main() {
  casterCoordinate = vertexUvLayerMaterial.xyz;
  gl_Position = casterClipPosition(vertexPosition, layer);
}
