#include "tone.glsl"

in vec3 skyOnScreen;
out vec4 screen;

void main() {
  screen = vec4(dithered(skyOnScreen, gl_FragCoord.xy), 1.0);
}
