#include "common.glsl"

/** Drier and lusher patches, so that a meadow or a wood is not all one green. From afar their repeat would show. */
vec3 withDryPatches(vec3 tint, vec3 position) {
  vec2 world = toWrappedWorld(position).xz;
  float dryness = wave(world.x / 25.0 + 0.3 * wave(world.y / 16.0)) * wave(world.y / 32.0 + 0.3 * wave(world.x / 20.0));
  return tint * (1.0 + dryness * fadeOut(120.0, 400.0, length(position)) * vec3(0.26, 0.11, 0.0));
}

/** For a shader that has no quad record to say which column it is in. `tint` counts from 1. */
vec3 biomeColorAt(sampler2DArray tints, uint tint, vec3 position) {
  float columnsAcross = float(textureSize(tints, 0).x / PADDED_TINT_SAMPLES);
  vec2 columns = (position.xz + cameraInSection.xz) / 16.0;
  vec2 column = mod(floor(columns) + cameraSection.xz + 0.5, columnsAcross) - 0.5;
  // A sample stands for four blocks, and a column's own begin after one of padding.
  return textureLod(tints, vec3((column + (1.0 + fract(columns) * 4.0) / float(PADDED_TINT_SAMPLES)) / columnsAcross, tint - 1u), 0.0).rgb;
}
