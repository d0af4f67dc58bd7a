// The whole sky with its clouds, coarsely, for water to reflect.
#include "cloud-march.glsl"

in vec2 screenUv;
out vec3 color;

void main() {
  vec3 direction = fromSkyMap(screenUv);
  vec4 clouds = marchClouds(direction, 10, 0.5);
  color = skyColor(direction) * (1.0 - clouds.a) + clouds.rgb;
}
