// A frame traces only some strips of the picture, so that it is soon done. They are spread over all its height, so that
// every frame costs much the same.
#include "sky-depth.glsl"

uniform int layer;
/** For each layer: its first strip, how many there are in all, the stride that shuffles them, and the sample's number. */
uniform vec4 sweeps[SWEEPS_A_FRAME];
flat out int sampleIndex;

void main() {
  ivec4 sweep = ivec4(sweeps[layer]);
  int strip = (sweep.x + (gl_VertexID >> 2)) * sweep.z % sweep.y;
  vec2 corner = quadCorner(gl_VertexID);
  sampleIndex = sweep.w;
  gl_Position = vec4(vec2(corner.x, (float(strip) + corner.y) * float(STRIP_ROWS) / renderSize.y) * 2.0 - 1.0, 0.0, 1.0);
}
