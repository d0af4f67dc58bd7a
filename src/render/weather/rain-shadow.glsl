// Where rain reaches. The height map is drawn as a shadow map, so that one fetch compares four heights and blends them.
// Include it under `#if WET_GROUND` or `#if RAIN_RINGS`.
#include "common.glsl"

uniform highp sampler2DShadow rainShadow;

const float RAIN_SHADOW_DEPTH_BLOCKS = 1024.0;
/** A surface this little below the height at which rain stops still counts as open, since depth is not exact. */
const float RAIN_SHADOW_SLACK = 0.12;

/** From the corner of the camera's section. The map is wider than what it holds, so its rim is open. */
vec2 rainShadowCorner() { return coverCentre * 16.0 + (8.0 - 0.5 * float(RAIN_COVER_TEXELS)); }
/** Of a height above the camera. */
float rainShadowDepth(float height) { return 0.5 + (focusPosition.y - height) / RAIN_SHADOW_DEPTH_BLOCKS; }

/**
 * 1 where rain reaches, and 0 under roofs, glass, trees and water. It fades over the first half block under cover, so
 * an outer wall is wet and its inner face is dry. Beyond the map there is only the sky light to go by, from 0 to 1.
 */
float rainExposure(vec3 position, float skyLight) {
  vec2 uv = (position.xz + cameraInSection.xz - rainShadowCorner()) / float(RAIN_COVER_TEXELS);
  float open = textureLod(rainShadow, vec3(uv, rainShadowDepth(position.y + RAIN_SHADOW_SLACK)), 0.0);
  return saturate(open * 2.4 - 0.1) * saturate((skyLight - 0.88) * 12.0);
}
