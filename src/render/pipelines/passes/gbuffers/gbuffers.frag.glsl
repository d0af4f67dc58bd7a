#define VARYING in
#include "block-texture.glsl"
#include "surface-output.glsl"
#include "surface-rules.glsl"
#include "surface-varyings.glsl"
#if NORMAL_MAPS
#include "normal-map.glsl"
#endif

/** A filled hole stands for the shaded inside of a crown. */
const float FILLED_HOLE_SHADE = 0.4;
const float LAVA_FLOW_BLOCKS_PER_SECOND = 0.4;

/** Lava creeps and folds, a texel at a time, and runs downhill and down its sides. */
vec2 lavaUv(vec2 plane, bool isSide) {
  vec2 texel = floor(plane * texelsPerBlock) / texelsPerBlock;
  vec2 fold = vec2(wave(0.07 * seconds + texel.y / 3.2 + texel.x / 8.0), wave(0.05 * seconds + texel.x / 2.5 - texel.y / 6.4));
  vec2 drift = isSide ? vec2(0.0, -0.2) : vec2(0.02, 0.01);
  if (surfaceFlow != vec2(0.0)) drift = -surfaceFlow * LAVA_FLOW_BLOCKS_PER_SECOND;
  vec2 shift = fold * 0.22 + seconds * drift;
  return fract(plane + round(shift * texelsPerBlock) / texelsPerBlock);
}

Texel lava(vec3 crust, vec2 uvPerX, vec2 uvPerY) {
#if RIPPLES
  vec2 plane = planeCoordinates(toWrappedWorld(surfacePosition), surfaceNormal);
  crust = sampleFluid(lavaUv(plane, surfaceNormal.y < 0.5), uvPerX, uvPerY, surfaceLayerMaterial.x);
#endif
  float heat = surfaceTintOpenness.a;
  return Texel(lavaAlbedo(crust, heat), 1.0, heat, 0.0, 0.0);
}

void main() {
  int material = surfaceLayerMaterial.y;
  vec2 uvPerX = dFdx(surfaceUv);
  vec2 uvPerY = dFdy(surfaceUv);
#if NORMAL_MAPS
  vec3 perX = dFdx(surfacePosition);
  vec3 perY = dFdy(surfacePosition);
#endif
  vec2 uv = surfaceUv;
#if !ALPHA_TESTED && HAS_TAA
  // Taking TAA's jitter back out keeps texels as sharp as they are without it. Cutouts need it for their edges,
  // and upscaling for what lies between its samples.
  if (isUpscaled == 0.0) uv += uvPerX * jitter.x + uvPerY * jitter.y;
#endif
  Texel texel = sampleBlock(uv, uvPerX, uvPerY, surfaceLayerMaterial.x, surfaceTintOpenness.rgb);
#if !ALPHA_TESTED
  if (material == MATERIAL_LAVA) texel = lava(texel.albedo, uvPerX, uvPerY);
#endif

  Surface surface = Surface(surfacePosition, surfaceNormal, texel.albedo, surfaceLight, surfaceTintOpenness.a, texel.glow, texel.gloss, texel.metal, material);
#if ALPHA_TESTED
  bool isHole = texel.alpha < 0.5;
  bool isFilled = isHole && material == MATERIAL_LEAVES && length(surfacePosition) > leafHolesEnd;
  if (isFilled) surface.albedo *= FILLED_HOLE_SHADE;
  if (isHole != isFilled || isDissolved(surfaceShare, gl_FragCoord.xy) || (!gl_FrontFacing && material == MATERIAL_ONE_SIDED)) discard;
  surface = sideInView(surface, gl_FrontFacing);
#endif
#if NORMAL_MAPS
  surface = withNormalMap(surface, uv, uvPerX, uvPerY, perX, perY, surfaceLayerMaterial.x);
#endif
  writeSurface(surface);
}
