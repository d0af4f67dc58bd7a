#include "common.glsl"

/** See `patterns.frag.glsl`. */
uniform sampler2D patterns;

/** Clear of the highest peaks. */
const float CLOUD_BASE_ABOVE_SEA = 300.0;
const float CLOUD_THICKNESS = 130.0;

float cloudBase() { return seaLevel + CLOUD_BASE_ABOVE_SEA; }

/** How much cloud stands over a place: nothing up to 0, a full tower from 1. */
float cloudCover(vec2 world) {
  return textureLod(patterns, (world - cloudDrift) / float(WORLD_PERIOD_BLOCKS), 0.0).r * cloudCoverRamp.x + cloudCoverRamp.y;
}

float cloudShadowAt(vec3 position) {
#if CLOUDS
  // A build is not left under a cloud for its picture.
  if (HAS_SUBJECT == 1) return 1.0;
  vec3 world = toWrappedWorld(position);
  float climb = cloudBase() + CLOUD_THICKNESS * 0.2 - world.y;
  float cover = cloudCover(world.xz + lightDirection.xz * climb / max(lightDirection.y, 0.2));
  // A low sun shines in under the clouds.
  return 1.0 - 0.62 * smoothstep(0.2, 0.5, cover) * smoothstep(0.15, 0.45, lightDirection.y) * step(0.0, climb);
#else
  return 1.0;
#endif
}
