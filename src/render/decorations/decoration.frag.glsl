// Signs' text and banners' patterns, from their own atlas.
#define VARYING in
#include "decoration-varyings.glsl"
#include "surface-output.glsl"
#include "tiles.glsl"

uniform sampler2D decorationAtlas;

void main() {
  float texels = float(textureSize(decorationAtlas, 0).x / DECORATION_TILES_ACROSS);
  vec2 perX = dFdx(tileUv);
  vec2 perY = dFdy(tileUv);
  vec4 at = inGrid(crispUv(tileUv, perX, perY, texels), tile, fineLevel(perX, perY, texels, 2.0), texels, DECORATION_TILES_ACROSS);
  vec4 color = textureLod(decorationAtlas, at.xy, at.w);
  if (color.a < 0.5 || isDissolved(normalAndShare.w, gl_FragCoord.xy)) discard;

  writeSurface(Surface(decorationPosition, normalAndShare.xyz, toLinear(color.rgb * ink.rgb), levels, 1.0, ink.a, 0.0, 0.0, MATERIAL_SOLID));
}
