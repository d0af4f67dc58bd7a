// Two squares: one round the sun, and one round the moon, which lies opposite.
#include "sky-depth.glsl"
#include "sky.glsl"

out vec3 ray;

void main() {
  vec2 corner = quadCorner(gl_VertexID) * 2.0 - 1.0;
  ray = sunDirection * (gl_VertexID < 4 ? 1.0 : -1.0) + (cross(orbitAxis, sunDirection) * corner.x + orbitAxis * corner.y) * MOON_RADIUS * 1.1;
  gl_Position = behindTheWorld(ray);
}
