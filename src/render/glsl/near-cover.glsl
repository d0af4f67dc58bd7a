// Which of near and far terrain a pixel belongs to. See `NearCover`.
#include "common.glsl"

uniform sampler2D nearCover;

/** By a column's offset from the camera's. */
float coverOfColumn(vec2 column) {
  return texelFetch(nearCover, clamp(ivec2(column - coverCentre) + COVER_RADIUS, 0, COVER_RADIUS * 2), 0).r;
}

float coverAt(vec3 position) { return coverOfColumn(floor((position.xz + cameraInSection.xz) / 16.0)); }

/** For near terrain. Only a paste's preview is drawn where there is no cover at all, and that is drawn whole. */
float shareOfColumn(vec2 column) {
  float cover = coverOfColumn(column);
  return cover > 0.0 ? cover : 1.0;
}
