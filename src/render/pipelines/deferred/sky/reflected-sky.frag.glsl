// The whole sky with its clouds, coarsely, for water to reflect.
#include "cloud-march.glsl"
#include "night-sky.glsl"

in vec2 screenUv;
out vec3 color;

void main() {
  vec3 direction = fromSkyMap(screenUv);
  vec4 clouds = cloudsToward(direction, 10, 0.5);
  color = (skyColor(direction) + auroraLight(direction, 0.5)) * (1.0 - clouds.a) + clouds.rgb;
}
