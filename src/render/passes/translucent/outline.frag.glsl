#define VARYING in
#include "surface-varyings.glsl"

out vec4 blended;

void main() {
  // Black, with a trace of light, so that it shows on a dark wall too.
  blended = vec4(vec3(0.012), 0.8);
}
