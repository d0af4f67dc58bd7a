// The floor under a schematic. Blocks give it depth and torchlight near the build, and past them it is a plane at y = 0.
#include "surface.glsl"

const vec3 FLOOR_ALBEDO = vec3(0.235, 0.25, 0.285);
/** Minecraft's sky light dies under anything wide, which on a plain floor would be a black stain. */
const float FLOOR_LEAST_SKY = 0.9;
/** So would whatever hangs under a wide roof. Someone who walks in sees the build's own light. */
const float ORBITED_LEAST_SKY = 0.72;

/** Faint joints give a walker a sense of speed, and fade before they could shimmer. */
vec3 floorAlbedo(vec3 position) {
  vec2 fromJoint = 0.5 - abs(fract(toWrappedWorld(position).xz) - 0.5);
  return FLOOR_ALBEDO * (1.0 - 0.12 * step(min(fromJoint.x, fromJoint.y), 1.0 / 32.0) * fadeOut(4.0, 20.0, length(position)));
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
