// Where rain reaches. Include it under `#if HAS_WEATHER`. The map is kept only while it is wet, or rain or snow falls.
#include "generated/frame"

uniform sampler2D rainCover;

/** A surface this little below the height at which rain stops still counts as open, since depth is not exact. */
const float RAIN_COVER_SLACK = 0.12;

/** For a block column, counted from the corner of the camera's section: the world's height at which rain lands, and the fluid and the packed light there. */
vec3 rainCoverAt(ivec2 cell) {
  ivec2 column = abs((cell >> 4) - ivec2(coverCentre));
  if (max(column.x, column.y) > RAIN_COVER_RADIUS) return vec3(RAIN_COVER_UNKNOWN);
  return texelFetch(rainCover, (cell + ivec2(wrappedOrigin.xz)) & (RAIN_COVER_TEXELS - 1), 0).xyz;
}

/**
 * 1 where rain reaches, and 0 under roofs, glass, trees and water. It fades over the first half block under cover, so
 * an outer wall is wet and its inner face is dry. Beyond the map it goes by the sky light there, from 0 to 1.
 */
float rainExposure(vec3 position, float skyLight) {
  vec2 place = position.xz + cameraInSection.xz - 0.5;
  ivec2 cell = ivec2(floor(place));
  vec4 heights = vec4(rainCoverAt(cell).x, rainCoverAt(cell + ivec2(1, 0)).x, rainCoverAt(cell + ivec2(0, 1)).x, rainCoverAt(cell + 1).x);
  vec4 open = step(heights, vec4(position.y + eyeInWorld.y + RAIN_COVER_SLACK));
  open = mix(open, vec4(smoothstep(0.9, 0.98, skyLight)), equal(heights, vec4(RAIN_COVER_UNKNOWN)));
  vec2 rows = mix(open.xz, open.yw, fract(place.x));
  return smoothstep(0.0, 0.45, mix(rows.x, rows.y, fract(place.y)));
}

/** For what is known to be out of doors if it is beyond the map. */
float rainExposure(vec3 position) { return rainExposure(position, 1.0); }
