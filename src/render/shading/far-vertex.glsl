// Expands a record of far terrain into the corner that gl_VertexID names.
#include "common.glsl"
#include "generated/far-layout"

uniform usampler2D quadRecords;
uniform isampler2D farTiles;

/** A source's surface. */
const float FAR_WATER_HEIGHT = 8.0 / 9.0;

struct FarVertex {
  uvec4 record;
  vec3 position;
  vec3 normal;
  /** A block along each of the quad's axes, away from its middle. */
  vec3 outward;
  float cellBlocks;
  /** The quad's pixels are those whose dither lies between these. */
  vec2 shown;
};

FarVertex readFarVertex(bool isWater) {
  int quad = gl_VertexID >> 2;
  uvec4 record = texelFetch(quadRecords, tableTexel(quad, ARENA_WIDTH), 0);
  record.zw = texelFetch(quadRecords, tableTexel(quad + int(farMaterialOffset(record)), ARENA_WIDTH), 0).xy;
  ivec4 tile = texelFetch(farTiles, tableTexel(int(farSlot(record)), TILE_TABLE_WIDTH), 0);
  uint face = farFace(record);
  int corner = gl_VertexID & 3;
  vec3 outward = FACE_RIGHT[face] * (corner == 1 || corner == 2 ? 1.0 : -1.0) + FACE_UP[face] * (corner >= 2 ? 1.0 : -1.0);
  ivec3 isHigh = ivec3(greaterThan(outward + FACE_NORMALS[face], vec3(0.0)));

  bool isLevel = face >> 1 == 1u;
  ivec2 cells = 1 + (face < 2u ? ivec2(0, farExtra(record)) : ivec2(farExtra(record), isLevel ? farSpan(record) : 0u));
  ivec2 place = tile.xy + ((ivec2(farX(record), farZ(record)) + cells * isHigh.xz) << tile.z);
  int height = int(farTop(record) - (isLevel || isHigh.y == 1 ? 0u : farSpan(record))) - FAR_HEIGHT_ORIGIN;
  vec3 position = vec3(ivec3(place.x, height, place.y) - ivec3(cameraSection) * 16) - cameraInSection;
  if (isWater) position.y += FAR_WATER_HEIGHT;
  return FarVertex(record, position, FACE_NORMALS[face], outward, float(1 << tile.z), vec2(tile.w & 255, tile.w >> 8) / float(SHARE_STEPS));
}

/** In sRGB, as it is stored. */
vec3 farTintColor(uvec4 record) { return vec3((uvec3(farTint(record)) >> uvec3(16, 8, 0)) & 255u) / 255.0; }

/** Joined faces meet in T-junctions, which would sparkle. So each overlaps the next by about this much of a pixel. */
const float OVERLAP_PIXELS = 0.2;
/** Seen nearly edge on, that is a long way. Water takes all of this, since its banks hide the excess. */
const float MOST_OVERLAP_CELLS = 0.3;

vec3 overlapped(FarVertex vertex, bool isWater) {
  float range = length(vertex.position);
  // Moving an edge along an axis shows only as far as the face is turned toward the eye.
  float facing = abs(dot(vertex.position, vertex.normal));
  vec3 foreshortening = max(facing / max(sqrt(facing * facing + vertex.position * vertex.position), 1e-3), 1e-3);
  vec3 overlap = min(isWater ? vec3(1e9) : OVERLAP_PIXELS * range / pictureRows() / foreshortening, MOST_OVERLAP_CELLS * vertex.cellBlocks);
  // A wall's top is drawn in a little, or one that is buried would show through level ground.
  return vertex.position + vec3(vertex.outward.x, min(vertex.outward.y, -0.4 * abs(vertex.outward.y)), vertex.outward.z) * overlap;
}
