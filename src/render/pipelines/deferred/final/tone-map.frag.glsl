#include "grade.glsl"

in vec2 screenUv;
out vec4 color;

void main() {
  color = vec4(gradedColor(screenUv), 1.0);
}
