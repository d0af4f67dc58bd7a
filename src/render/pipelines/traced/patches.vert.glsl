// A frame traces only some patches of the picture, so that it is soon done. They are spread over all of it, so that
// every frame costs much the same.
#include "sky-depth.glsl"

uniform int layer;
/** For each layer: its first patch, how many there are in all, the stride that shuffles them, and the sample's number. */
uniform vec4 sweeps[SWEEPS_A_FRAME];
flat out int sampleIndex;

void main() {
  ivec4 sweep = ivec4(sweeps[layer]);
  int place = (sweep.x + (gl_VertexID >> 2)) * sweep.z % sweep.y;
  int across = (int(renderSize.x) + PATCH_SIDE - 1) / PATCH_SIDE;
  vec2 corner = vec2(place % across, place / across) + quadCorner(gl_VertexID);
  sampleIndex = sweep.w;
  gl_Position = vec4(corner * float(PATCH_SIDE) / renderSize * 2.0 - 1.0, 0.0, 1.0);
}
