#include "common.glsl"

/** Where the line of sight through a place on the screen starts, from the camera, and the way that it goes. */
void lineOfSight(vec2 pixel, out vec3 start, out vec3 direction) {
  // The frame's uniforms are those of the backdrop's last frame, jitter and all.
  vec2 uv = (pixel + jitter) / renderSize;
  start = positionAt(uv, 1.0);
  direction = normalize(isOrthographic > 0.0 ? -screenToWorld[2].xyz : start);
}

/** The point on a pixel's line of sight that is so far from the camera. */
vec3 placeOf(ivec2 pixel, float range) {
  vec3 start;
  vec3 direction;
  lineOfSight(vec2(pixel) + 0.5, start, direction);
  vec3 aside = (start - direction * dot(start, direction)) * isOrthographic;
  return aside + direction * sqrt(max(square(range) - dot(aside, aside), 0.0));
}

/** The width of a pixel at so many blocks. */
float pixelBlocksAt(float range) { return length(screenToWorld[1].xyz) / renderSize.y * (isOrthographic > 0.0 ? 1.0 : range); }
