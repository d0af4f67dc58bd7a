// The corners of `ScreenPatch`, a pixel further out for TAA's jitter.
#include "common.glsl"

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 place = mix(farWaterBounds.xy, farWaterBounds.zw, corner) + (corner * 4.0 - 2.0) / renderSize;
  gl_Position = vec4(place, 0.0, 1.0);
}
