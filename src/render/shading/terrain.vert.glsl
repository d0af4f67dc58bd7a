#define VARYING out
#include "near-cover.glsl"
#include "surface-varyings.glsl"
#include "terrain-corner.glsl"
#include "vertex-light.glsl"

void main() {
  TerrainVertex vertex = readTerrainVertex();
  Surface surface = surfaceAtCorner(vertex, true, surfaceFlow);
  vec3 coordinate = textureCoordinate(vertex.corner);
  surfacePosition = surface.position;
  surfaceUv = coordinate.xy;
  surfaceLight = surface.light;
  surfaceTintOpenness = vec4(cornerTintColor(vertex), surface.openness);
  surfaceNormal = surface.normal;
  surfaceLayerMaterial = ivec2(coordinate.z, surface.material);
  // The opaque pass cannot drop pixels, and is given no column that is dissolving.
  surfaceShare = IS_RIGID == 1 ? 1.0 : shareOfColumn(vertex.column);
  lightVertex(surface.position, IS_RIGID == 1 ? surface.normal : litNormal(surface.position, surface.normal, surface.material), surface.light, surface.material);
  gl_Position = viewProjection * vec4(surface.position, 1.0);
}
