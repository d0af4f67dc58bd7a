// Marks where far water is seen. See `far-water-mark.glsl`.
#define VARYING in
#include "far-varyings.glsl"
#include "far-water-mark.glsl"
#include "generated/far-layout"
#include "near-cover.glsl"

uniform sampler2D opaqueDepth;
out vec4 mark;

void main() {
  float cover = coverOverWater(farPosition, dFdx(farPosition), dFdy(farPosition));
  float dither = pixelNoise(gl_FragCoord.xy);
  bool isHidden = depthAtRange(1.0 / gl_FragCoord.w) <= texelFetch(opaqueDepth, ivec2(gl_FragCoord.xy), 0).r;
  if (isHidden || dither < max(farShown.x, cover) || dither >= farShown.y) discard;
  mark = packFarWater(farTop(farRecord), sqrt(farColor));
}
