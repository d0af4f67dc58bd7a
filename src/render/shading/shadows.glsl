#include "shadow-space.glsl"

#if SHADOW_LAYERS > 0
uniform sampler2DArrayShadow shadowMap;

/** A layer is used out to this share of its radius, which leaves room for the filter. */
const float LAYER_RIM = 0.985;
/** The outer share of a layer, over which it blends into the next. */
const float LAYER_BLEND = LAYER_RIM - UNBLENDED_SHARE;
/** The slope bias of the single map, in depth units. It comes to about six texels. */
const float SINGLE_MAP_SLOPE_BIAS = 0.0015;
/** More than this would lift a shadow off its caster's foot. */
const float MAX_BIAS_TEXELS = 1.5;
const float NORMAL_OFFSET_TEXELS = 1.1;
/** The steepest slope, as a tangent, that the kernel follows. The lowest sun makes about 12.5 with the ground. */
const float MAX_SLOPE = 16.0;

/** Call it in no loop of unknown length, which Direct3D would try to unroll. Explicit gradients are slow elsewhere. */
float compareInLayer(vec3 coordinate, int index) { return texture(shadowMap, vec4(coordinate.xy, index, coordinate.z)); }

/** How near a position is to a layer's rim, from 0 at the centre to 1. */
float nearnessToRim(vec3 lightSpace, int index) {
  vec2 place = abs(placeInLayer(lightSpace, index));
#if SHADOWS_DISTORTED
  place = vec2(length(place));
#endif
  return maxOf(vec3(place, abs(lightSpace.z) * 2.0 / shadowDepthBlocks));
}

/** How much of a position's shadow a layer gives, of what the finer ones have left. */
float shareOfLayer(vec3 lightSpace, int index) { return saturate((LAYER_RIM - nearnessToRim(lightSpace, index)) / LAYER_BLEND); }

/** `SHADOW_LAYERS` if none holds the position. */
int finestLayer(vec3 lightSpace) {
  int finest = SHADOW_LAYERS;
  for (int index = SHADOW_LAYERS - 1; index >= 0; index--) finest = nearnessToRim(lightSpace, index) > LAYER_RIM ? finest : index;
  return finest;
}

/** Where a surface looks for its shadow in a layer. Across a flat face it is linear, so vertices may work it out. */
struct ShadowLookup {
  vec3 centre;
  /** How much deeper the surface lies for each texel across the map, in depth units. */
  vec2 slope;
};

ShadowLookup lookupInLayer(vec3 position, vec3 normal, int index) {
  float magnification = distortion(placeInLayer(toLightSpace(position), index));
  float texelBlocks = shadowTexelBlocks[index];
#if SHADOWS_DISTORTED
  texelBlocks *= square(magnification * float(DISTORTION_GAIN));
#endif
  float texelDepth = texelBlocks / shadowDepthBlocks;

  // How much deeper the surface lies for each texel across the map. Its length is tan(acos(N·L)).
  vec3 lightNormal = toLightAxes(normal);
  vec2 slope = lightNormal.xy / max(-lightNormal.z, 1.0 / MAX_SLOPE);
#if SHADOWS_SINGLE
  float slopeBias = SINGLE_MAP_SLOPE_BIAS * length(slope);
#else
  float slopeBias = texelDepth * length(slope);
#endif
  // A comparison reaches a texel along both axes at once, so a slope that runs diagonally needs up to √2 more.
  float lift = NORMAL_OFFSET_TEXELS * max((abs(slope.x) + abs(slope.y)) / (length(slope) + 0.5), 1.0);
  // The rasteriser snaps corners to sixteenths of a pixel, which can sink a position that is rebuilt from depth.
  float snapping = 0.1 * length(position) / pictureRows();
  vec3 centre = toShadowClip(toLightSpace(position + normal * (texelBlocks * lift + snapping)), index) * 0.5 + 0.5;
  centre.z -= min(slopeBias + texelDepth * 0.5, texelDepth * MAX_BIAS_TEXELS);
  return ShadowLookup(centre, slope * texelDepth);
}

/** One comparison, at an offset in texels. */
float compareBeside(ShadowLookup lookup, vec2 offset, int index) {
  // Where the surface rises toward the light, the comparison rises with it, or it would shadow itself.
#if SHADOWS_DISTORTED
  float rise = length(lookup.slope) * length(offset);
#else
  float rise = max(-dot(lookup.slope, offset), 0.0);
#endif
  return compareInLayer(lookup.centre + vec3(offset / float(SHADOW_TEXELS), -rise), index);
}

/**
 * Percentage-closer filtering over a box of SHADOW_KERNEL texels a side. A hardware comparison blends two texels
 * each way, so 16 weighted ones give exactly what 7×7 plain ones would.
 */
float filterLookup(ShadowLookup lookup, int index) {
  const int TAPS = (SHADOW_KERNEL + 1) / 2;
  vec2 part = fract(lookup.centre.xy * float(SHADOW_TEXELS) - 0.5);
  float lit = 0.0;
  for (int row = 0; row < TAPS; row++) {
    for (int column = 0; column < TAPS; column++) {
      // The box covers only part of its first and last texels.
      ivec2 tap = ivec2(column, row);
      vec2 first = 1.0 - part * vec2(equal(tap, ivec2(0)));
      vec2 second = 1.0 - (1.0 - part) * vec2(equal(tap, ivec2(TAPS - 1)));
      vec2 weight = first + second;
      lit += weight.x * weight.y * compareBeside(lookup, vec2(tap * 2 - (TAPS - 1)) + second / weight - part, index);
    }
  }
  return lit / float(SHADOW_KERNEL * SHADOW_KERNEL);
}

/** One comparison, for a point in the air. */
float shadowInAir(vec3 position) {
  vec3 lightSpace = toLightSpace(position);
  int index = finestLayer(lightSpace);
  if (index == SHADOW_LAYERS) return 1.0;
  vec3 coordinate = toShadowClip(lightSpace, index) * 0.5 + 0.5;
  return compareInLayer(coordinate, index);
}

/** The share of a position that lies past the last layer. */
float unmappedShare(vec3 position) { return 1.0 - shareOfLayer(toLightSpace(position), SHADOW_LAYERS - 1); }
#else
float unmappedShare(vec3 position) { return 1.0; }
#endif
