// Signs' text and banners' patterns, from their own atlas.
#define VARYING in
#include "decoration-varyings.glsl"
#include "surface.glsl"
#include "tiles.glsl"

uniform sampler2D decorationAtlas;

layout(location = 0) out vec4 gAlbedo;
layout(location = 1) out vec4 gLight;
layout(location = 2) out vec4 gSurface;

void main() {
  float texels = float(textureSize(decorationAtlas, 0).x / DECORATION_TILES_ACROSS);
  vec2 perX = dFdx(tileUv);
  vec2 perY = dFdy(tileUv);
  vec4 at = inGrid(crispUv(tileUv, perX, perY, texels), tile, fineLevel(perX, perY, texels, 2.0), texels, DECORATION_TILES_ACROSS);
  vec4 color = textureLod(decorationAtlas, at.xy, at.w);
  if (color.a < 0.5 || pixelNoise(gl_FragCoord.xy) >= normalAndShare.w) discard;

  gAlbedo = vec4(toLinear(color.rgb * ink.rgb), 1.0);
  gLight = levels;
  gSurface = packSurface(normalAndShare.xyz, 0.0, 0.0, ink.a, MATERIAL_SOLID);
}
