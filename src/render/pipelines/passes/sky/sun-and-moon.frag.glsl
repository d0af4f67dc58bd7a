#include "fog.glsl"
#include "tone.glsl"

in vec3 ray;

#if FORWARD
out vec4 screen;
#else
#include "celestial-output.glsl"
#endif

void main() {
  vec3 direction = normalize(ray);
  vec4 disc = sunOrMoon(toCelestial(direction), direction.y) * aboveHorizon(direction) * openAir(direction) * square(square(1.0 - overcast));
#if FORWARD
  screen = vec4(toDisplay((skyColor(direction) + disc.rgb) * estimatedExposure), 1.0) * min(disc.a * 8.0, 1.0);
#else
  addToSky(disc.rgb);
#endif
}
