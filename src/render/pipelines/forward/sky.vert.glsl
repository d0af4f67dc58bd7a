// The sky's colours change slowly, so they are worked out at the corners of a grid over the screen.
#include "illuminate.glsl"
#include "sky-depth.glsl"
#include "tone.glsl"

out vec3 skyOnScreen;

void main() {
  int cell = gl_VertexID >> 2;
  vec2 uv = (vec2(cell % SKY_GRID_CELLS, cell / SKY_GRID_CELLS) + quadCorner(gl_VertexID)) / float(SKY_GRID_CELLS);
  vec3 direction = directionAt(uv);
  vec3 color = (skyColor(direction) + milkyWayGlow(direction)) * openAir(direction);
  if (int(eyeFluid) != FLUID_NONE) {
    vec3 passed;
    vec3 glow = fluidFog(endOfWater(direction * LONGEST_WATER_PATH), passed);
    color = color * passed + glow;
  }
  skyOnScreen = toDisplay(color * estimatedExposure);
  gl_Position = behindTheWorld(uv);
}
