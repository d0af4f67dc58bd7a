#include "tone.glsl"

in vec2 fromCentre;
flat in vec3 starLight;

#if FORWARD
out vec4 screen;

/** About how bright the night sky is. A faint star adds less to that than it would to black. */
const vec3 NIGHT_SKY = vec3(0.02);

void addToSky(vec3 light) { screen = vec4(toneCurve(NIGHT_SKY + light * estimatedExposure) - toneCurve(NIGHT_SKY), 0.0); }
#else
#include "celestial-output.glsl"
#endif

void main() {
  addToSky(starLight * fadeOut(0.0, 1.0, length(fromCentre)));
}
