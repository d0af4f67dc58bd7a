#include "shadow-space.glsl"
#include "terrain-vertex.glsl"

uniform int layer;
out vec3 casterCoordinate;

/** A merged quad's edge passes others' corners, which the rasteriser rounds. Growing each by this much closes the cracks. */
const float GROWTH_TEXELS = 0.2;

void main() {
  TerrainVertex vertex = readTerrainVertex();
#if !ALPHA_TESTED && !SHADOWS_DISTORTED
  // See `mergeCasters`. A section may also be drawn with its own quads, whose corners hold other things.
  int corners = int(quadCorners(vertex.record));
  int stretchCell = corners > 0x7fff && int(cornerMaterial(vertex.corner)) != MATERIAL_LAVA ? corners : 0;
  vec3 stretch = vec3((ivec3(stretchCell) >> ivec3(0, 8, 4)) & 15);
  float growth = shadowTexelBlocks[min(layer, SHADOW_LAYERS - 1)] * GROWTH_TEXELS;
  vertex.position += stretch * step(0.0, vertex.fromMiddle) + vertex.fromMiddle * growth;
#endif
  casterCoordinate = textureCoordinate(vertex.corner);
#if ALPHA_TESTED
  if (int(cornerMaterial(vertex.corner)) == MATERIAL_LEAVES && length(vertex.middle) > leafHolesEnd) casterCoordinate.z = -1.0;
#endif
  gl_Position = casterClipPosition(vertex.position, layer);
}
