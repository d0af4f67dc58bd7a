#define VARYING in
#include "surface-varyings.glsl"
#include "tone.glsl"

out vec4 blended;

void main() {
  // Black, with a trace of light, so that it shows on a dark wall too. A line that is given sky light is golden.
  blended = vec4(mix(vec3(0.012), vec3(2.4, 1.3, 0.25) * mix(0.15, 1.0, daylight * eyeSkyLight), surfaceLight.a), 0.8);
  if (FORWARD == 1) blended.rgb = toDisplay(blended.rgb * estimatedExposure) * blended.a;
}
