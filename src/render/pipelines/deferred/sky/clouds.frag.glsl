// The clouds that the camera sees, at half size.
#include "cloud-march.glsl"

in vec2 screenUv;
out vec4 clouds;

void main() {
  clouds = cloudsToward(directionAt(screenUv), CLOUD_STEPS, pixelNoise(gl_FragCoord.xy));
}
