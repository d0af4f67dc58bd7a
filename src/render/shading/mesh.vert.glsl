#define VARYING out
#include "common.glsl"
#include "generated/mesh-attributes"
#include "surface-varyings.glsl"
#include "vertex-light.glsl"

void main() {
  surfacePosition = vertexPosition;
  surfaceUv = vertexUvLayerMaterial.xy;
  surfaceLight = vertexLight;
  surfaceTintOpenness = vec4(vertexTint, 1.0);
  surfaceNormal = vertexNormal;
  surfaceFlow = vec2(0.0);
  surfaceLayerMaterial = ivec2(vertexUvLayerMaterial.zw);
  surfaceShare = 1.0;
  lightVertex(vertexPosition, litNormal(vertexPosition, vertexNormal, surfaceLayerMaterial.y), vertexLight, surfaceLayerMaterial.y);
  gl_Position = viewProjection * vec4(vertexPosition, 1.0);
}
