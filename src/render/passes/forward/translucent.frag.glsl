// Water, ice and glass, blended back to front on the screen's own colours.
#define VARYING in
#include "clear-near.glsl"
#include "plain-water.glsl"
#include "surface-varyings.glsl"

out vec4 blended;

void main() {
  // Derivatives need the neighbouring pixels, so they come before any can be discarded.
  vec3 positionPerX = dFdx(surfacePosition);
  vec3 positionPerY = dFdy(surfacePosition);
  vec2 uvPerX = dFdx(surfaceUv);
  vec2 uvPerY = dFdy(surfaceUv);
  int material = surfaceLayerMaterial.y;
  if (isDissolved(surfaceShare, gl_FragCoord.xy) || (!gl_FrontFacing && material != MATERIAL_WATER)) discard;

  vec3 normal = gl_FrontFacing ? surfaceNormal : -surfaceNormal;
  Surface surface = Surface(surfacePosition, normal, surfaceTintOpenness.rgb, surfaceLight, surfaceTintOpenness.a, 0.0, 0.0, 0.0, material);
  vec4 color;
  if (HAS_WATER == 1 && material == MATERIAL_WATER) {
    color = plainWater(surface, fromVertices, surfaceLayerMaterial.x, surfaceFlow, positionPerX, positionPerY);
  } else {
    Texel texel = sampleBlock(surfaceUv, uvPerX, uvPerY, surfaceLayerMaterial.x, surface.albedo);
    surface.albedo = texel.albedo * texel.alpha;
    surface.gloss = texel.gloss;
    color = vec4(litColor(surface, fromVertices), texel.alpha);
  }
  blended = toBlended(color, fromVertices);
#if FAR_LEVELS > 0
  float hiddenBed = material == MATERIAL_WATER && gl_FrontFacing ? 1.0 - clearNear(surfacePosition) : 0.0;
  if (hiddenBed > 0.0) blended = overUsualBed(blended, hiddenBed, fromVertices);
#endif
}
