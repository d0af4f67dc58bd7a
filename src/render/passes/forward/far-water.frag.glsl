// Far water's quads overlap, so they cannot be blended. They are opaque, and near water turns so before it meets them.
#define VARYING in
#include "far-varyings.glsl"
#include "generated/far-layout"
#include "near-cover.glsl"
#include "plain-water.glsl"
#include "tints.glsl"

out vec4 screen;

void main() {
  vec3 perX = dFdx(farPosition);
  vec3 perY = dFdy(farPosition);
  float dither = pixelNoise(gl_FragCoord.xy);
  if (dither < max(farShown.x, coverOverWater(farPosition, perX, perY)) || dither >= farShown.y) discard;
  vec3 tint = withDryPatches(farColor, farPosition);
  Surface surface = Surface(farPosition, vec3(0.0, 1.0, 0.0), tint, vec4(0.0, 0.0, 0.0, 1.0), 1.0, 0.0, 0.0, 0.0, MATERIAL_WATER);
  vec4 color = plainWater(surface, fromVertices, int(waterLayer), vec2(0.0), perX, perY);
  screen = overUsualBed(toBlended(color, fromVertices), 1.0, fromVertices);
}
