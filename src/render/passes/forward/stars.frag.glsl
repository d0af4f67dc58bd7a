// Added to the sky on the screen.
#include "tone.glsl"

in vec2 fromCentre;
flat in vec3 starLight;
out vec4 screen;

/** About how bright the night sky is. A faint star adds less to that than it would to black. */
const vec3 NIGHT_SKY = vec3(0.02);

void main() {
  screen = vec4(toneCurve(NIGHT_SKY + starLight * fadeOut(0.0, 1.0, length(fromCentre))) - toneCurve(NIGHT_SKY), 0.0);
}
