// Far water's quads overlap, so they cannot be blended. They are opaque, and near water turns so before it meets them.
#define VARYING in
#include "far-varyings.glsl"
#include "generated/far-layout"
#include "near-cover.glsl"
#include "plain-water.glsl"

out vec4 screen;

void main() {
  vec3 perX = dFdx(farPosition);
  vec3 perY = dFdy(farPosition);
  float dither = pixelNoise(gl_FragCoord.xy);
  if (dither < max(farShown.x, coverOverWater(farPosition, perX, perY)) || dither >= farShown.y) discard;
  Surface surface = Surface(farPosition, vec3(0.0, 1.0, 0.0), farColor, vec4(0.0, 0.0, 0.0, 1.0), 1.0, 0.0, 0.0, 0.0, MATERIAL_WATER);
  vec2 slope = rippleSlope(toWrappedWorld(farPosition).xz, perX.xz, perY.xz);
  // This far off, the film is its texture's mean colour.
  vec4 film = vec4(meanColor(int(waterLayer)) * farColor, filmOpacityOf(surface, vec2(0.0)));
  vec4 color = plainWater(surface, ripplesOf(surface, slope, film), vec2(0.0), vertexAmbient, vertexDirect);
  screen = vec4(toBlended(color, fromVertices).rgb + vertexBed * (1.0 - color.a), 1.0);
}
