// Which of near and far terrain a pixel belongs to. See `NearCover`.
#include "common.glsl"

uniform sampler2D nearCover;

/** By a column's offset from the camera's. */
float coverOfColumn(vec2 column) {
  return texelFetch(nearCover, clamp(ivec2(column - coverCentre) + COVER_RADIUS, 0, COVER_RADIUS * 2), 0).r;
}

float coverAt(vec3 position) { return coverOfColumn(floor((position.xz + cameraInSection.xz) / 16.0)); }

/** Far water reaches a pixel under near water, so that no crack opens between them. The steps are to the next pixels. */
float coverOverWater(vec3 position, vec3 perX, vec3 perY) {
  return min(min(coverAt(position + perX), coverAt(position - perX)), min(coverAt(position + perY), coverAt(position - perY)));
}

/** For near terrain. Only a paste's preview is drawn where there is no cover at all, and that is drawn whole. */
float shareOfColumn(vec2 column) {
  float cover = coverOfColumn(column);
  return cover > 0.0 ? cover : 1.0;
}
