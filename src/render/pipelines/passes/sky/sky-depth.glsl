#include "common.glsl"

/** Further than any terrain that the forward pipeline draws, but a step nearer than cleared depth, even in 16 bits. */
const float SKY_CLIP_Z = -0.99996;

vec4 behindTheWorld(vec2 uv) { return vec4(uv * 2.0 - 1.0, SKY_CLIP_Z, 1.0); }

/** A view without perspective has nothing that is infinitely far. */
vec4 behindTheWorld(vec3 direction) {
  vec4 clip = viewProjection * vec4(direction, 0.0);
  return isOrthographic > 0.0 ? NOWHERE : vec4(clip.xy, SKY_CLIP_Z * clip.w, clip.w);
}

/** From 0, 0 to 1, 1, anticlockwise, for a vertex of the quads' shared indices. */
vec2 quadCorner(int vertex) { return vec2((vertex + ivec2(1, 0)) >> 1 & 1); }
