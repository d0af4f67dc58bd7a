// Distant faces that are drawn as one quad. See `mergeDistant`.
#include "terrain-vertex.glsl"

/** A merged quad's edge passes others' corners, which the rasteriser rounds. Growing it by this much closes the cracks. */
const float GROWTH_PIXELS = 0.08;
const float MAX_GROWTH_BLOCKS = 0.4;

/** How many more blocks a quad covers than one. */
struct Stretch {
  vec3 inWorld;
  vec2 inTexture;
};

/** Moves a corner to where it lies on its merged quad, and the middle to that quad's. Others stay as they are. */
Stretch stretchCorner(inout TerrainVertex vertex) {
  // Only opaque faces are merged, and lava has heights in these bits.
  uint bits = IS_RIGID == 0 || int(cornerMaterial(vertex.corner)) == MATERIAL_LAVA ? 0u : quadCorners(vertex.record);
  ivec4 fields = (ivec4(bits) >> ivec4(2, 6, 10, 14)) & 3;
  vec3 stretch = vec3(fields.xyz);
  float alongU = fields.w == 0 ? stretch.x : fields.w == 1 ? stretch.y : stretch.z;
  vec3 moved = stretch * step(0.0, vertex.fromMiddle);
  vertex.position += moved;
  vertex.inSection += moved;
  vertex.middle += 0.5 * stretch;
  vertex.fromMiddle += moved - 0.5 * stretch;
  return Stretch(stretch, vec2(alongU, stretch.x + stretch.y + stretch.z - alongU));
}

bool isMerged(Stretch stretch) { return stretch.inTexture.x + stretch.inTexture.y > 0.0; }

/** How far a corner must move in its plane for a merged quad's edges to move out by `GROWTH_PIXELS`. */
vec3 growthOf(TerrainVertex vertex, Stretch stretch) {
  if (!isMerged(stretch)) return vec3(0.0);
  vec3 normal = abs(templateNormal(vertex.corner));
  vec3 position = vertex.position;
  float pixelAngle = 2.0 / (renderSize.y * projectionScale);
  float height = dot(position, normal);
  // An edge that is seen at a slant has further to go.
  vec3 slant = sqrt(1.0 + position * position / max(height * height, 1e-6));
  return min(GROWTH_PIXELS * pixelAngle * length(position) * slant, MAX_GROWTH_BLOCKS) * sign(vertex.fromMiddle) * step(normal, vec3(0.5));
}
