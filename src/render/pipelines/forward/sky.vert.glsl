// The sky's colours change slowly, so they are worked out at the corners of a grid over the picture.
#include "illuminate.glsl"
#include "perlin-noise.glsl"
#include "sky-depth.glsl"
#include "tone.glsl"

out vec3 skyOnScreen;

const vec3 MILKY_WAY_GLOW = vec3(0.008, 0.008, 0.013);

/** Soft masses of cloud, for weather only. */
vec3 underClouds(vec3 sky, vec3 direction) {
  if (cloudiness == 0.0 || direction.y <= 0.0) return sky;
  vec2 place = direction.xz / (direction.y + 0.3) * 0.1 - cloudDrift / float(WORLD_PERIOD_BLOCKS);
  float noise = perlinNoise(place, 13.0, 1) + 0.5 * perlinNoise(place, 29.0, 2);
  vec3 cloud = (skyAbove(vec3(0.0, 1.0, 0.0)) * 0.75 + lightColor * daylight * 0.5) * (1.0 - 0.8 * noise);
  return mix(sky, cloud, saturate(noise * 2.5 + cloudiness) * cloudiness * smoothstep(0.0, 0.25, direction.y));
}

void main() {
  int cell = gl_VertexID >> 2;
  vec2 uv = (vec2(cell % SKY_GRID_CELLS, cell / SKY_GRID_CELLS) + quadCorner(gl_VertexID)) / float(SKY_GRID_CELLS);
  uv = toScreenUv(uv);
  vec3 direction = directionAt(uv);
  vec3 color = skyColor(direction) + MILKY_WAY_GLOW * milkyWay(toCelestial(direction)) * starsSeen(direction);
  color = underClouds(color, direction) * openAir(direction) + caveGlow;
  if (int(eyeFluid) != FLUID_NONE) {
    vec3 passed;
    vec3 glow = fluidFog(endOfWater(direction * LONGEST_WATER_PATH), passed);
    color = color * passed + glow;
  }
  skyOnScreen = toDisplay(color * estimatedExposure);
  gl_Position = behindTheWorld(uv);
}
