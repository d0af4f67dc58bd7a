// Which of near and far terrain a pixel belongs to. See `NearCover`.
#include "common.glsl"

uniform sampler2D nearCover;

float coverOfTexel(vec2 texel) { return texelFetch(nearCover, ivec2(clamp(texel, 0.0, float(COVER_RADIUS * 2))), 0).r; }

/** By a column's offset from the camera's. */
float coverOfColumn(vec2 column) { return coverOfTexel(column - coverCentre + float(COVER_RADIUS)); }

float coverAt(vec3 position) { return coverOfColumn(floor((position.xz + cameraInSection.xz) / 16.0)); }

/** Far water reaches a pixel under near water, so that no crack opens between them. The steps are to the next pixels. */
float coverOverWater(vec3 position, vec3 perX, vec3 perY) {
  vec2 texel = (position.xz + cameraInSection.xz) / 16.0 - coverCentre + float(COVER_RADIUS);
  vec4 steps = vec4(perX.xz, perY.xz) / 16.0;
  return min(min(coverOfTexel(texel + steps.xy), coverOfTexel(texel - steps.xy)), min(coverOfTexel(texel + steps.zw), coverOfTexel(texel - steps.zw)));
}

/** For near terrain. Only a paste's preview is drawn where there is no cover at all, and that is drawn whole. */
float shareOfColumn(vec2 column) {
  float cover = coverOfColumn(column);
  return cover > 0.0 ? cover : 1.0;
}
