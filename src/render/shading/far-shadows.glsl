// The shadows of far terrain: a march toward the light over its heights, in steps that grow. See `HeightClipmap`.
#include "common.glsl"

#if FAR_LEVELS > 0 && SHADOW_LAYERS > 0
uniform sampler2DArray farHeights;

/** With TAA, each frame's dither fills in between another's steps, so they can be fewer. Both reach as far. */
const int FAR_SHADOW_STEPS = HAS_TAA == 1 && IS_TRANSLUCENT == 0 ? 13 : 20;
const float FAR_STEP_GROWTH = pow(470.0, 1.0 / float(FAR_SHADOW_STEPS));
/** The light's width, as a slope. It also hides the steps. */
const float PENUMBRA = 0.035;

/** The finest level whose window holds a position. */
int clipmapLevel(vec3 position) {
  float cells = distance(position.xz, focusPosition.xz) / float(FAR_SHADOW_CELLS);
  return clamp(int(ceil(log2(max(cells, 1.0)))), 1, FAR_LEVELS);
}

float farHeightAt(vec3 position, int level) {
  vec2 cell = floor((position.xz + cameraInSection.xz + clipmapOrigin) / float(1 << level));
  return texelFetch(farHeights, ivec3(ivec2(cell) & (CLIPMAP_TEXELS - 1), level - 1), 0).r;
}

/**
 * From 0 in full shadow to 1. `unmapped` is the share of the point that the shadow map does not reach. Elsewhere the
 * map holds all of near terrain, far more exactly, so only what lies beyond that counts.
 */
float farShadowAt(vec3 position, vec3 normal, float unmapped, float dither) {
  // The map holds no far terrain, so that has its own shadows wherever it stands.
  unmapped = max(unmapped, smoothstep(nearEnd - 24.0, nearEnd, distance(position.xz, focusPosition.xz)));
  float cell = float(1 << clipmapLevel(position));
  vec3 start = position + normal * cell * 0.4 + vec3(0.0, 0.6, 0.0);
  float startHeight = toWrappedWorld(start).y;

  vec2 fromCentre = start.xz - focusPosition.xz;
  float level = length(lightDirection.xz);
  float toward = dot(fromCentre, lightDirection.xz) / level;
  float inNear = square(nearEnd) - dot(fromCentre, fromCentre);
  float leavesNear = inNear > 0.0 ? (sqrt(toward * toward + inNear) - toward) / level : 0.0;

  float along = max(unmapped > 0.0 ? 0.0 : leavesNear, cell * 0.8 / level) * pow(FAR_STEP_GROWTH, dither);
  float end = (highestLand - startHeight) / lightDirection.y;
  float lit = 1.0;
  for (int index = 0; index < FAR_SHADOW_STEPS && along < end && lit > 0.0; index++) {
    vec3 point = start + lightDirection * along;
    float clearance = startHeight + lightDirection.y * along - farHeightAt(point, clipmapLevel(point));
    float blocked = saturate(0.5 - clearance / (1.0 + along * PENUMBRA));
    lit = min(lit, 1.0 - blocked * (along >= leavesNear ? 1.0 : unmapped));
    along *= FAR_STEP_GROWTH;
  }
  return lit;
}
#endif
