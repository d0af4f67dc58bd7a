// What sky and fog need to know of each direction in view. It changes slowly, so a small table serves every pixel.
#include "fog.glsl"

in vec2 screenUv;
layout(location = 0) out vec4 skyAndOpenness;
layout(location = 1) out vec4 hazeAndEdge;

void main() {
  vec3 direction = directionAt(screenUv);
  Air air = airToward(direction);
  skyAndOpenness = vec4(air.sky + milkyWayGlow(direction), air.openness);
  hazeAndEdge = vec4(air.haze, air.edgeStart);
}
