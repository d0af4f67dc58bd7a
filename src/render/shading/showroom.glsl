// The floor under a schematic. Blocks give it depth and torchlight near the build, and past them it is a plane at y = 0.
#include "surface.glsl"

const vec3 FLOOR_ALBEDO = vec3(0.43, 0.445, 0.47);
/** Minecraft's sky light dies under anything wide, which on a plain floor would be a black stain. */
const float FLOOR_LEAST_SKY = 0.9;
/** So would whatever hangs under a wide roof. Someone who walks in sees the build's own light. */
const float ORBITED_LEAST_SKY = 0.72;

/** It is brightest round what the camera looks at, and by night it is dark but for that pool, so that the build stands out. */
vec3 floorAlbedo(vec3 position) {
  float pool = hasFocus() ? exp(-square(distance(position.xz, focusPosition.xz) / (subjectRadius * 1.7 + 3.0))) : 0.7;
  return FLOOR_ALBEDO * mix(mix(0.11, 0.3, pool), mix(0.82, 1.0, pool), smoothstep(0.05, 0.4, daylight));
}

/** Where a pixel's ray meets the floor, if it does. */
bool hitsShowroomFloor(vec2 uv, out vec3 position) {
  vec3 start = positionAt(uv, 1.0);
  vec3 ray = isOrthographic > 0.0 ? positionAt(uv, SKY_DEPTH) - start : start;
  float height = toWrappedWorld(start).y;
  position = start - ray * height / min(ray.y, -1e-9);
  return IS_SHOWROOM == 1 && ray.y < 0.0 && (height > 0.0 || isOrthographic > 0.0);
}

Surface inShowroom(Surface surface) {
  bool isFloor = surface.material == MATERIAL_SHOWROOM_FLOOR;
  if (isFloor) surface.albedo = floorAlbedo(surface.position);
  if (isFloor || hasFocus()) surface.light.a = max(surface.light.a, isFloor ? FLOOR_LEAST_SKY : ORBITED_LEAST_SKY);
  return surface;
}

Surface showroomFloorAt(vec3 position) { return Surface(position, vec3(0.0, 1.0, 0.0), vec3(0.0), vec4(0.0, 0.0, 0.0, 1.0), 1.0, 0.0, 0.0, 0.0, MATERIAL_SHOWROOM_FLOOR); }
