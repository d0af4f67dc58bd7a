#include "fog.glsl"
#include "tone.glsl"

in vec3 ray;
out vec4 screen;

void main() {
  vec3 direction = normalize(ray);
  vec4 disc = sunOrMoon(toCelestial(direction), direction.y) * aboveHorizon(direction) * openAir(direction);
  screen = vec4(toDisplay((skyColor(direction) + disc.rgb) * estimatedExposure), 1.0) * min(disc.a * 8.0, 1.0);
}
