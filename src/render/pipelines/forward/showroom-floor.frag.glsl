// The floor under a schematic, past where its blocks end.
#include "illuminate.glsl"
#include "pixel-light.glsl"

in vec2 screenUv;
out vec4 screen;

void main() {
  vec3 position;
  if (!hitsShowroomFloor(screenUv, position)) discard;
  Surface surface = inShowroom(showroomFloorAt(position));
  Illumination light = illuminate(surface);
  screen = vec4(dithered(toDisplay(exposedLight(litColor(surface, light), light)), gl_FragCoord.xy), 1.0);
}
