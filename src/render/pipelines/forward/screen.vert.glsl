// One triangle that covers whatever the world has left open.
#include "sky-depth.glsl"

out vec2 screenUv;

void main() {
  screenUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = behindTheWorld(screenUv);
}
