// Expands a quad record into the corner that gl_VertexID names.
#include "generated/fluid-heights"
#include "generated/layouts"
#include "motion.glsl"

uniform usampler2D quadRecords;
uniform usampler2D quadTemplates;
uniform isampler2D sectionSlots;
uniform sampler2DArray biomeTints;

const float LEAF_SWAY_BLOCKS = 0.045;
/** For each block of height above the root. */
const float PLANT_SWAY_BLOCKS = 0.11;

struct TerrainVertex {
  uvec4 record;
  uvec4 corner;
  uint cornerIndex;
  uvec4 slot;
  /** Its column's offset from the camera's. */
  vec2 column;
  vec3 inSection;
  /** From the middle of its block, before anything moves it. */
  vec3 fromMiddle;
  vec3 position;
  /** The position of its block's middle, which is the very same for all of a quad's corners. */
  vec3 middle;
};

/** The four bits that a record has for each corner. */
uint cornerBits(uvec4 record, uint corner) { return (quadCorners(record) >> (corner * 4u)) & 15u; }

/** All but the last two heights go up in equal steps. Indexing the table by a variable would put it in a phone's slow memory. */
float fluidHeight(uvec4 record, uint corner) {
  float place = float(int(cornerBits(record, corner)));
  return place < 14.0 ? place * FLUID_HEIGHTS[1] : place == 14.0 ? FLUID_HEIGHTS[14] : FLUID_HEIGHTS[15];
}

TerrainVertex readTerrainVertex() {
  TerrainVertex vertex;
  vertex.record = texelFetch(quadRecords, tableTexel(gl_VertexID >> 2, ARENA_WIDTH), 0);
  vertex.cornerIndex = (uint(gl_VertexID) + quadFlip(vertex.record)) & 3u;
  vertex.corner = texelFetch(quadTemplates, tableTexel(int(quadTemplate(vertex.record) * 4u + vertex.cornerIndex), TEMPLATE_TABLE_WIDTH), 0);
  ivec4 slot = texelFetch(sectionSlots, tableTexel(int(quadSlot(vertex.record)), SLOT_TABLE_WIDTH), 0);
  vertex.slot = uvec4(slot);
  // A dark section's records are stored without their light, and a texture gives 1 for a fourth word that it lacks.
  vertex.record.w &= 0u - slotHasLight(vertex.slot);

  vec3 inCell = vec3(ivec3(cornerX(vertex.corner), cornerY(vertex.corner), cornerZ(vertex.corner))) / float(TEMPLATE_POSITION_STEPS) - float(TEMPLATE_POSITION_ORIGIN);
  int material = int(cornerMaterial(vertex.corner));
  if (material == MATERIAL_WATER || material == MATERIAL_LAVA) {
    inCell.y = fluidHeight(vertex.record, vertex.cornerIndex);
  }

  // Whole numbers are added first and exactly, so two sections give a shared corner the very same position.
  vec3 cell = vec3((ivec3(quadCell(vertex.record)) >> ivec3(0, 8, 4)) & 15);
  vec3 cellFromOrigin = vec3(slot.xyz - ivec3(cameraSection) * 16) + cell;
  vec3 fromOrigin = cellFromOrigin + inCell;
  vertex.column = floor(cellFromOrigin.xz / 16.0);
  vertex.inSection = cell + inCell;
  vertex.fromMiddle = inCell - 0.5;
  vertex.position = fromOrigin - cameraInSection;
  vertex.middle = cellFromOrigin + 0.5 - cameraInSection;

  // No opaque quad is of a plant or of water.
  if (IS_RIGID == 1) return vertex;
  if (material == MATERIAL_PLANT) vertex.position.xz += plantScatter(cellFromOrigin.xz + wrappedOrigin.xz + 0.5);
#if WIND
  if (material == MATERIAL_LEAVES || material == MATERIAL_PLANT) {
    float heightAboveRoot = inCell.y + float(cornerHeightAboveRoot(vertex.corner));
    float sway = material == MATERIAL_LEAVES ? LEAF_SWAY_BLOCKS : PLANT_SWAY_BLOCKS * heightAboveRoot;
    vertex.position += wind(fromOrigin + wrappedOrigin) * sway;
  }
#endif
  if (WAVES == 1 && material == MATERIAL_WATER && inCell.y > 0.0 && inCell.y < 1.0) {
    // Water lies flat at the eye, so that the picture agrees with the game about which side of it the eye is on.
    // It lies flat at the end of near terrain too, where far water takes over.
    float calm = smoothstep(1.5, 4.0, length(vertex.position)) * fadeOut(0.5, 0.8, distance(vertex.position.xz, focusPosition.xz) / nearEnd);
    // A thin flow has smaller waves, or they would sink into its bed.
    vertex.position.y += waveHeight(fromOrigin + wrappedOrigin) * calm * min(inCell.y * 1.2, 1.0);
  }
  return vertex;
}

vec3 textureCoordinate(uvec4 corner) {
  return vec3(vec2(cornerU(corner), cornerV(corner)) / float(TEMPLATE_UV_STEPS), cornerTextureLayer(corner));
}

vec3 templateNormal(uvec4 corner) {
  return vec3(cornerNormalX(corner), cornerNormalY(corner), cornerNormalZ(corner)) / float(TEMPLATE_NORMAL_STEPS) - 1.0;
}

/** Linear, and white for a quad that takes none. */
vec3 biomeColor(TerrainVertex vertex) {
  uint tint = cornerTint(vertex.corner);
  if (tint == 0u) return vec3(1.0);
  // A sample stands for four blocks, and a column's own begin after one of padding.
  vec2 column = vec2(ivec2(slotGridX(vertex.slot), slotGridZ(vertex.slot)));
  vec2 texel = column * float(PADDED_TINT_SAMPLES) + 1.0 + vertex.inSection.xz / 4.0;
  return textureLod(biomeTints, vec3(texel / float(textureSize(biomeTints, 0).x), tint - 1u), 0.0).rgb;
}

/** Red, green, blue and sky, from 0 to 15. */
vec4 cornerLevels(TerrainVertex vertex) {
  uvec4 record = vertex.record;
  uvec2 pair = vertex.cornerIndex < 2u ? uvec2(quadLight0(record), quadLight1(record)) : uvec2(quadLight2(record), quadLight3(record));
  return vec4((ivec4((vertex.cornerIndex & 1u) == 0u ? pair.x : pair.y) >> ivec4(0, 4, 8, 12)) & 15);
}
