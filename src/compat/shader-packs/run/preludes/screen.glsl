// A full-screen pass draws a quad from 0 to 1.
#include "shared.glsl"

void sh_readVertex() {
  sh_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  sh_position.xy = sh_uv;
}
