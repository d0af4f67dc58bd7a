// All that is known of the surface at a corner of a terrain quad.
#include "surface.glsl"
#include "terrain-vertex.glsl"
#include "tints.glsl"

/** By how many of a corner's three cells are closed. */
const vec4 OPENNESS = vec4(1.0, 0.66, 0.46, 0.3);

/** How far a fluid's top face drops across its cell, along x and z. Its corners run anticlockwise from the south-west. */
vec2 fluidDrop(uvec4 record) {
  vec4 heights = vec4(fluidHeight(record, 0u), fluidHeight(record, 1u), fluidHeight(record, 2u), fluidHeight(record, 3u));
  return vec2(dot(heights, vec4(0.5, -0.5, -0.5, 0.5)), dot(heights, vec4(-0.5, -0.5, 0.5, 0.5)));
}

float cornerOpenness(TerrainVertex vertex, int material) {
  if (IS_RIGID == 1 && material == MATERIAL_LAVA) return lavaHeat(toWrappedWorld(vertex.position));
  if (AMBIENT_OCCLUSION == 0 || material == MATERIAL_WATER || material == MATERIAL_LAVA) return 1.0;
  // A plant's own blades shade its foot.
  if (IS_RIGID == 0 && material == MATERIAL_PLANT)
    return textureCoordinate(vertex.corner).y > 0.5 && cornerHeightAboveRoot(vertex.corner) == 0u ? OPENNESS[1] : 1.0;
  // A merged face has its stretch in the other two bits.
  uint closed = cornerBits(vertex.record, vertex.cornerIndex) & 3u;
  return closed < 2u ? (closed == 0u ? OPENNESS[0] : OPENNESS[1]) : closed == 2u ? OPENNESS[2] : OPENNESS[3];
}

vec3 cornerTintColor(TerrainVertex vertex) {
  return cornerTint(vertex.corner) == 0u ? vec3(1.0) : withDryPatches(biomeColor(vertex), vertex.position);
}

/** It is white, and lava's openness is its heat. `flow` is the way that a fluid runs, in `planeCoordinates`. */
Surface surfaceAtCorner(TerrainVertex vertex, bool showsFlow, out vec2 flow) {
  int material = int(cornerMaterial(vertex.corner));
  vec3 normal = templateNormal(vertex.corner);
  flow = vec2(0.0);
  if (showsFlow && cornerFlows(vertex.corner) == 1u) {
    if (normal.y > 0.5) {
      vec2 drop = fluidDrop(vertex.record);
      normal = normalize(vec3(drop.x, 1.0, drop.y));
      // Quarters make whole cycles of every pattern before the clock wraps.
      if (length(drop) > 0.01) flow = round(normalize(drop) * 4.0) / 4.0;
    } else if (normal.y > -0.5) {
      flow = vec2(0.0, 1.0);
    }
  }
  return Surface(vertex.position, normal, vec3(1.0), cornerLevels(vertex) / 15.0, cornerOpenness(vertex, material), 0.0, 0.0, 0.0, material);
}
