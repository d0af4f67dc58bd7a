#include "common.glsl"

/** Drier and lusher patches, so that a meadow or a wood is not all one green. From afar their repeat would show. */
vec3 withDryPatches(vec3 tint, vec3 position) {
  vec2 world = toWrappedWorld(position).xz;
  float dryness = wave(world.x / 25.0 + 0.3 * wave(world.y / 16.0)) * wave(world.y / 32.0 + 0.3 * wave(world.x / 20.0));
  return tint * (1.0 + dryness * fadeOut(120.0, 400.0, length(position)) * vec3(0.26, 0.11, 0.0));
}
