// The height map of what stops rain. It is kept only while it is wet, or rain or snow falls.
#include "generated/frame"

uniform sampler2D rainCover;

/** For a block column, counted from the corner of the camera's section: the world's height at which rain lands, and the fluid and the packed light there. */
vec3 rainCoverAt(ivec2 cell) {
  ivec2 column = abs((cell >> 4) - ivec2(coverCentre));
  if (max(column.x, column.y) > RAIN_COVER_RADIUS) return vec3(RAIN_COVER_UNKNOWN);
  return texelFetch(rainCover, (cell + ivec2(wrappedOrigin.xz)) & (RAIN_COVER_TEXELS - 1), 0).xyz;
}
