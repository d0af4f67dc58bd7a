// The shadow map's shadows at a pixel.
#include "shadows.glsl"

#if SHADOW_LAYERS > 0
#if SOFT_SHADOWS
/** The shadow map again, read as plain depths. */
uniform sampler2DArray shadowDepths;

/** A penumbra's radius for each block between caster and receiver. It is about three times the real sun's. */
const float PENUMBRA_SLOPE = 0.016;
const float WIDEST_PENUMBRA_BLOCKS = 0.3;
const float WIDEST_PENUMBRA_TEXELS = 14.0;
const float NARROWEST_PENUMBRA_TEXELS = 0.8;

/** How far toward the light a caster is, and 1, or zeros if there is none. */
vec2 casterBeside(ShadowLookup lookup, vec2 offset, int index) {
  float depth = textureLod(shadowDepths, vec3(lookup.centre.xy + offset / float(SHADOW_TEXELS), index), 0.0).r;
  float gap = lookup.centre.z + dot(lookup.slope, offset) - depth;
  return gap > 0.0 ? vec2(gap, 1.0) : vec2(0.0);
}

/** Percentage-closer soft shadows: the further off the casters round a point, the wider its filter. In texels. */
float penumbraRadius(ShadowLookup lookup, int index, vec2 turn) {
  float widest = clamp(WIDEST_PENUMBRA_BLOCKS / shadowTexelBlocks[index], 1.5, WIDEST_PENUMBRA_TEXELS);
  vec2 outer = turn * widest;
  vec2 inner = vec2(-outer.y, outer.x) * 0.4;
  vec2 casters = casterBeside(lookup, vec2(0.0), index) * 2.0 + casterBeside(lookup, outer, index) + casterBeside(lookup, -outer, index);
  casters += casterBeside(lookup, inner, index) + casterBeside(lookup, -inner, index);
  float blocks = casters.x / max(casters.y, 1.0) * shadowDepthBlocks * PENUMBRA_SLOPE;
  return clamp(blocks / shadowTexelBlocks[index], NARROWEST_PENUMBRA_TEXELS, widest);
}
#else
float penumbraRadius(ShadowLookup lookup, int index, vec2 turn) { return 0.5 * float(SHADOW_KERNEL) - 0.2; }
#endif

/** Percentage-closer filtering at four points of a disc. They turn from frame to frame, and TAA averages them. */
float filterDisc(ShadowLookup lookup, int index, float dither) {
  vec2 turn = vec2(cos(PI * dither), sin(PI * dither));
  vec2 outer = turn * penumbraRadius(lookup, index, turn);
  vec2 inner = vec2(-outer.y, outer.x) * 0.55;
  return 0.25 * (compareBeside(lookup, outer, index) + compareBeside(lookup, -outer, index) + compareBeside(lookup, inner, index) + compareBeside(lookup, -inner, index));
}

/** From 0 in full shadow to 1. Past the last layer everything is lit, and `left` is the share that lies there. */
float shadowAt(vec3 position, vec3 normal, float dither, out float left) {
  vec3 lightSpace = toLightSpace(position);
  // Its whole part is the finest layer that holds the position, and its fraction is the share of the next.
  float layer = 0.0;
  left = 1.0;
  for (int index = 0; index < SHADOW_LAYERS; index++) {
    if (index > 0) layer += left;
    left *= 1.0 - shareOfLayer(lightSpace, index);
  }
  if (left == 1.0) return 1.0;
#if HAS_TAA
  // Each frame takes one of the two, and TAA blends them.
  int index = int(layer + dither * 0.999);
  float lit = filterDisc(lookupInLayer(position, normal, index), index, dither);
#else
  int index = int(layer);
  float lit = filterLookup(lookupInLayer(position, normal, index), index);
  if (fract(layer) > 0.0) lit = mix(lit, filterLookup(lookupInLayer(position, normal, index + 1), index + 1), fract(layer));
#endif
  return mix(lit, 1.0, left);
}
#endif
