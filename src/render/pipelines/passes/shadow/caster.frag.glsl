#if ALPHA_TESTED
#include "tiles.glsl"

uniform sampler2DArray blockColors;
/** A negative layer has no holes. */
in vec3 casterCoordinate;

float casterAlpha() {
#if TILES_ACROSS == 1
  return texture(blockColors, casterCoordinate).a;
#else
  float texels = float(textureSize(blockColors, 0).x / TILES_ACROSS);
  vec2 uv = casterCoordinate.xy;
  vec4 at = inGrid(uv, int(casterCoordinate.z + 0.5), fineLevel(dFdx(uv), dFdy(uv), texels, 1.0), texels, TILES_ACROSS);
  return textureLod(blockColors, at.xyz, at.w).a;
#endif
}
#endif

void main() {
#if ALPHA_TESTED
  if (casterAlpha() < 0.5 && casterCoordinate.z > -0.5) discard;
#endif
}
