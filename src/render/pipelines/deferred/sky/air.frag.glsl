// What sky and fog need to know of each direction in view. It changes slowly, so a small table serves every pixel.
#include "fog.glsl"
#include "night-sky.glsl"

in vec2 screenUv;
layout(location = 0) out vec4 skyAndOpenness;
layout(location = 1) out vec4 hazeAndEdge;

void main() {
  vec3 direction = directionAt(screenUv);
  Air air = airToward(direction);
  vec3 aurora = auroraLight(direction, HAS_TAA == 1 ? pixelNoise(gl_FragCoord.xy) : 0.5);
  skyAndOpenness = vec4(air.sky + milkyWayLight(direction) + aurora, air.openness);
  hazeAndEdge = vec4(air.haze, air.edgeStart);
}
