#define VARYING out
#include "near-cover.glsl"
#include "surface-varyings.glsl"
#include "terrain-vertex.glsl"
#include "tints.glsl"
#include "vertex-light.glsl"

/** By how many of a corner's three cells are closed. */
const vec4 OPENNESS = vec4(1.0, 0.66, 0.46, 0.3);

/** How far a fluid's top face drops across its cell, along x and z. Its corners run anticlockwise from the south-west. */
vec2 fluidDrop(uvec4 record) {
  vec4 heights = vec4(fluidHeight(record, 0u), fluidHeight(record, 1u), fluidHeight(record, 2u), fluidHeight(record, 3u));
  return vec2(dot(heights, vec4(0.5, -0.5, -0.5, 0.5)), dot(heights, vec4(-0.5, -0.5, 0.5, 0.5)));
}

/** Patches of lava slowly warm and cool. */
float lavaHeat(vec3 world) {
  vec2 place = world.xz + world.y;
  return 0.76 + 0.24 * wave(0.09 * seconds + place.x / 6.4 + 0.2 * wave(place.y / 8.0)) * wave(0.06 * seconds + place.y / 5.0 + place.x / 16.0);
}

void main() {
  TerrainVertex vertex = readTerrainVertex();
  uvec4 record = vertex.record;
  int material = int(cornerMaterial(vertex.corner));
  vec3 coordinate = textureCoordinate(vertex.corner);

  float openness = 1.0;
#if AMBIENT_OCCLUSION
  if (IS_RIGID == 0 && material == MATERIAL_PLANT) {
    // A plant's own blades shade its foot.
    openness = coordinate.y > 0.5 && cornerHeightAboveRoot(vertex.corner) == 0u ? OPENNESS[1] : 1.0;
  } else if (material != MATERIAL_WATER && material != MATERIAL_LAVA) {
    openness = OPENNESS[(quadCorners(record) >> (vertex.cornerIndex * 4u)) & 3u];
  }
#endif
  if (IS_RIGID == 1 && material == MATERIAL_LAVA) openness = lavaHeat(toWrappedWorld(vertex.position));

  surfacePosition = vertex.position;
  surfaceUv = coordinate.xy;
  surfaceLight = cornerLevels(vertex) / 15.0;
  surfaceTintOpenness = vec4(cornerTint(vertex.corner) == 0u ? vec3(1.0) : withDryPatches(biomeColor(vertex), vertex.position), openness);
  surfaceNormal = templateNormal(vertex.corner);
  surfaceFlow = vec2(0.0);
  if (cornerFlows(vertex.corner) == 1u) {
    if (surfaceNormal.y > 0.5) {
      vec2 drop = fluidDrop(record);
      surfaceNormal = normalize(vec3(drop.x, 1.0, drop.y));
      // Quarters make whole cycles of every pattern before the clock wraps.
      if (length(drop) > 0.01) surfaceFlow = round(normalize(drop) * 4.0) / 4.0;
    } else if (surfaceNormal.y > -0.5) {
      surfaceFlow = vec2(0.0, 1.0);
    }
  }
  surfaceLayerMaterial = ivec2(coordinate.z, material);
  // The opaque pass cannot drop pixels, and is given no column that is dissolving.
  surfaceShare = IS_RIGID == 1 ? 1.0 : shareOfColumn(vertex.column);
  lightVertex(vertex.position, IS_RIGID == 1 ? surfaceNormal : litNormal(vertex.position, surfaceNormal, material), surfaceLight, material);
  gl_Position = viewProjection * vec4(vertex.position, 1.0);
}
