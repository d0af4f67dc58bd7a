// Finds the first thing that a ray meets. It skips empty space in cubes, and tests quads only in cells that have any.
#include "motion.glsl"
#include "scene-tables.glsl"
#include "surface-rules.glsl"
#include "water-volume.glsl"

const float ENDLESS = 1e9;
/** How far a new ray starts from the surface that it leaves. It is well above a float's steps at the grid's far corner. */
const float CLEARANCE = 0.001;
const int MOST_STEPS = 1024;
/** Water scatters much of what it takes from a ray straight on, so light that is not seen sharp is dimmed less. */
const float DIFFUSE_ABSORPTION = 0.5;
/** A slanting ray crosses several blocks of one window, which dye it only once. */
const float WINDOW_BLOCKS = 2.0;

struct Hit {
  /** `ENDLESS` for none. */
  float along;
  ivec3 cell;
  /** Its `CELL`, and its `SHAPE_ENTRY`. For a cube, the second is only the place of the face's entry. */
  uint word;
  uint entry;
};

int countBits(uint bits) {
  bits -= (bits >> 1) & 0x55555555u;
  bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
  return int((((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}

/** How far from its cell's corner a quad's own measures start, if it is scattered. */
vec3 scatterIn(ivec3 cell) { return vec3(plantScatter(floor(toWrappedWorld(vec3(cell) + gridCorner.xyz).xz + 0.5) + 0.5), 0.0).xzy; }

/** The share of light that a texel of glass scatters, as a matt surface does. Leading is opaque, and a pane hardly frosted. */
float frostingOf(float alpha) { return square(square(alpha)); }

/**
 * With `refracts`, glass and water stop it as anything else does. Otherwise it goes straight through them, and `passed`
 * is the share of light that they let by. Nothing stops it in the cell where its `reach` ends, so that a lamp does not shade itself.
 */
Hit castRay(vec3 origin, vec3 direction, float reach, bool refracts, inout bool isInWater, out vec3 passed) {
  passed = vec3(1.0);
  direction = mix(direction, vec3(1e-7), lessThan(abs(direction), vec3(1e-7)));
  vec3 stride = 1.0 / direction;
  ivec3 isRising = ivec3(greaterThan(direction, vec3(0.0)));
  ivec3 heading = isRising * 2 - 1;
  uint octantShift = uint(isRising.x + 2 * isRising.y) * 8u;

  vec3 toEntry = (vec3(1 - isRising) * gridSize.xyz - origin) * stride;
  vec3 toExit = (vec3(isRising) * gridSize.xyz - origin) * stride;
  float along = max(maxOf(toEntry), 0.0);
  float end = min(min(min(toExit.x, toExit.y), toExit.z) - CLEARANCE, reach);
  ivec3 cell = clamp(ivec3(floor(origin + direction * along)), ivec3(0), ivec3(gridSize.xyz) - 1);
  // The axis along which it came into the cell, if it did.
  int axis = -1;
  float enteredWater = 0.0;
  float inWater = 0.0;
  float dyedAt = -ENDLESS;
  Hit hit = Hit(ENDLESS, cell, 0u, 0u);

  for (int steps = 0; along < end && hit.along == ENDLESS && steps < MOST_STEPS;) {
    // Nearly all steps are through empty cells, so this inner loop does nothing else.
    uvec4 brick;
    uint below;
    ivec3 filled;
    float entered;
    int enteredBy;
    bool isFilled;
    do {
      brick = brickAt(cell);
      ivec3 parts = (cell & 1 | (cell & 2) << 2) << ivec3(0, 1, 2);
      uint bit = uint(parts.x | parts.y | parts.z);
      bool isEmptyBrick = brickCells(brick) == 0u;
      uint mask = (isEmptyBrick ? isRising.z == 1 : bit >= 32u) ? brick.y : brick.x;
      isFilled = !isEmptyBrick && ((mask >> (bit & 31u)) & 1u) == 1u;
      below = bit;
      filled = cell;
      entered = along;
      enteredBy = axis;

      // The empty cube that it crosses: some bricks, an eighth of one, or a cell.
      int alignment = isEmptyBrick ? 3 : int(((mask >> (bit & 24u)) & 255u) == 0u);
      int beyond = isEmptyBrick ? (int((mask >> octantShift) & 255u) - 1) * 4 : 0;
      ivec3 last = (cell & ~alignment) + isRising * alignment + heading * beyond;
      vec3 toWalls = (vec3(last + isRising) - origin) * stride;
      along = min(min(toWalls.x, toWalls.y), toWalls.z);
      axis = along == toWalls.x ? 0 : along == toWalls.y ? 1 : 2;
      // Rounding must not take it back, nor out by another wall.
      ivec3 next = clamp(ivec3(floor(origin + direction * along)), min(cell, last), max(cell, last));
      cell = ivec3(axis == 0 ? last.x + heading.x : next.x, axis == 1 ? last.y + heading.y : next.y, axis == 2 ? last.z + heading.z : next.z);
    } while (!isFilled && along < end && ++steps < MOST_STEPS);
    if (!isFilled || vec3(filled) == floor(origin + direction * reach)) break;

    uint lower = (1u << (below & 31u)) - 1u;
    int before = below < 32u ? countBits(brick.x & lower) : countBits(brick.x) + countBits(brick.y & lower);
    uvec4 word = wordAt(brickCells(brick) + uint(before));
    uint at = cellShape(word);
    if (cellIsCube(word) == 1u) {
      int face = enteredBy * 2 + 1 - (enteredBy == 0 ? isRising.x : enteredBy == 1 ? isRising.y : isRising.z);
      if (enteredBy >= 0) hit = Hit(entered, filled, word.x, at + uint(face));
      continue;
    }

    // A software renderer runs every branch, so what is the same for all of a cell's quads is kept out of their loop.
    vec3 scatter = scatterIn(filled);
    vec4 glass = vec4(0.0);
    float nearest = min(along + CLEARANCE, reach);
    for (bool isLast = false; !isLast; at++) {
      uvec4 entry = wordAt(at);
      isLast = entryIsLast(entry) == 1u;
      TracedQuad quad = quadOf(entry);
      vec3 start = origin - vec3(filled) - scatter * float(entryIsScattered(entry));
      float facing = dot(quad.plane.xyz, direction);
      float toPlane = -dot(quad.plane, vec4(start, 1.0)) / facing;
      // Of two in one plane, a front shows over a back, and otherwise the later over the earlier, as an overlay must.
      if (!(toPlane > 0.0 && toPlane < nearest - sign(facing) * 2e-4)) continue;
      vec2 shares = sharesOfEdges(quad, start + direction * toPlane);
      uvec4 traits = traitsOf(quad);
      float farthest = traitIsTriangle(traits) == 1u ? shares.x + shares.y : max(shares.x, shares.y);
      if (min(shares.x, shares.y) < -1e-4 || farthest > 1.0 + 1e-4 || (facing > 0.0 && traitIsOneSided(traits) == 1u)) continue;

      int opacity = int(traitOpacity(traits));
      bool goesThrough = opacity == OPACITY_TRANSLUCENT && !refracts;
      if (goesThrough && int(traitMaterial(traits)) == MATERIAL_WATER) {
        if (isInWater) inWater += toPlane - enteredWater;
        enteredWater = toPlane;
        isInWater = facing < 0.0;
        continue;
      }
      if (goesThrough || opacity == OPACITY_CUTOUT) {
        Texel texel = texelOf(quad, shares, 0, vec3(1.0));
        if (goesThrough && facing < 0.0 && toPlane > dyedAt + WINDOW_BLOCKS) {
          glass = vec4(texel.albedo, texel.alpha);
          dyedAt = toPlane;
        }
        if (goesThrough || texel.alpha < 0.5) continue;
      }
      nearest = toPlane;
      hit = Hit(toPlane, filled, word.x, entry.x);
    }
    if (glass.a > 0.0) passed *= passedByGlass(glass) * (1.0 - frostingOf(glass.a));
  }
  if (isInWater) inWater += min(hit.along, min(reach, LONGEST_WATER_PATH + enteredWater)) - enteredWater;
  if (!refracts && inWater > 0.0) passed *= passedByWater(inWater * DIFFUSE_ABSORPTION);
  return hit;
}
