// The colour that stained glass gives to direct light. Its map lies over one layer of the shadow map.
#include "shadows.glsl"
#include "surface-rules.glsl"

/** The map's alpha holds the glass's depth along the light, over this many blocks. */
const float GLASS_DEPTH_BLOCKS = 256.0;

#if COLORED_SHADOWS
uniform sampler2D shadowColor;

/** A place on the map, from 0 to 1, and a depth as it is stored. */
vec3 onShadowColor(vec3 position) {
  return toShadowClip(toLightSpace(position), WHOLE_SHADOW_LAYER) * vec3(0.5, 0.5, 0.5 * shadowDepthBlocks / GLASS_DEPTH_BLOCKS) + 0.5;
}

/** For a point that the shadow map leaves lit. */
vec3 shadowColorAt(vec3 position) {
  if (hasStainedGlass == 0.0) return vec3(1.0);
  vec3 place = onShadowColor(position);
  vec4 stored = textureLod(shadowColor, place.xy, 0.0);
  bool isBehind = place.z > stored.a - 1.0 / GLASS_DEPTH_BLOCKS && place.xy == clamp(place.xy, 0.0, 1.0);
  return isBehind ? stored.rgb : vec3(1.0);
}
#else
vec3 shadowColorAt(vec3 position) { return vec3(1.0); }
#endif
