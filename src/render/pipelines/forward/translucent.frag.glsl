// Water, ice and glass, blended back to front on the screen's own colours.
#define VARYING in
#include "clear-near.glsl"
#include "plain-water.glsl"
#include "surface-varyings.glsl"
#include "usual-bed.glsl"

out vec4 blended;

void main() {
  int material = surfaceLayerMaterial.y;
  bool isWater = HAS_WATER == 1 && material == MATERIAL_WATER;
  // Derivatives need the neighbouring pixels, so they come before any can be discarded.
  vec2 place = isWater ? planeCoordinates(surfacePosition, surfaceNormal) : surfaceUv;
  vec2 perX = dFdx(place);
  vec2 perY = dFdy(place);
  if (isDissolved(surfaceShare, gl_FragCoord.xy) || (!gl_FrontFacing && !isWater)) discard;

  // Textures, shadow and shading are steps of their own, so that few values are held at once and Intel can run 16 lanes.
  vec3 normal = gl_FrontFacing ? surfaceNormal : -surfaceNormal;
  Surface surface = Surface(surfacePosition, normal, surfaceTintOpenness.rgb, surfaceLight, surfaceTintOpenness.a, 0.0, 0.0, 0.0, material);
  vec4 color;
  vec2 slope = vec2(0.0);
  if (isWater) {
    color = filmAt(surface, surfaceLayerMaterial.x, surfaceFlow, perX, perY, slope);
  } else {
    Texel texel = sampleBlock(place, perX, perY, surfaceLayerMaterial.x, surface.albedo);
    color = vec4(texel.albedo * texel.alpha, texel.alpha);
    surface.gloss = texel.gloss;
  }

  vec3 direct = shadowedLight(fromVertices);
  if (isWater) {
    color = plainWater(surface, ripplesOf(surface, slope, color), surfaceFlow, vertexAmbient, direct);
  } else {
    surface.albedo = color.rgb;
    color.rgb = reflectedLight(surface, vertexAmbient, direct, direct);
  }
  blended = toBlended(color, fromVertices);
  float hiddenBed = FAR_LEVELS > 0 && isWater && gl_FrontFacing ? 1.0 - clearNear(surfacePosition) : 0.0;
  if (hiddenBed > 0.0) blended += vec4(usualBed(vertexAmbient + direct, fromVertices), 1.0) * (1.0 - blended.a) * hiddenBed;
}
