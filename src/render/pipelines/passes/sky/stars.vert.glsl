// A small square for each star, which costs far less than looking for stars at every pixel.
#include "fog.glsl"
#include "sky-depth.glsl"

out vec2 fromCentre;
flat out vec3 starLight;

/** The same stars as if there were this many times as many squares, each as much less likely to be lit. */
const float KEPT_FACTOR = 4.0;

void main() {
  vec3 place = hash3(ivec3(gl_VertexID >> 2, 1, 0)) + hash3(ivec3(gl_VertexID >> 2, 2, 0)) / 1024.0;
  float height = place.x * 2.0 - 1.0;
  vec3 celestial = vec3(vec2(cos(TAU * place.y), sin(TAU * place.y)) * sqrt(1.0 - height * height), height);
  vec3 direction = mat3(sunDirection, cross(orbitAxis, sunDirection), orbitAxis) * celestial;
  vec3 traits = hash3(ivec3(gl_VertexID >> 2, 3, 0)) * vec3(1.0 / KEPT_FACTOR, 1.0, 1.0);
  starLight = starColor(traits, milkyWay(celestial)) * starsSeen(direction) * openAir(direction);
  if (!isSunless() && distance(direction, -sunDirection) < MOON_RADIUS) starLight = vec3(0.0);

  fromCentre = quadCorner(gl_VertexID) * 2.0 - 1.0;
  gl_Position = behindTheWorld(direction);
  if (starLight != vec3(0.0)) gl_Position.xy += fromCentre * vec2(renderSize.y / renderSize.x, 1.0) * projectionScale * starRadius() * 1.4 / STAR_CELLS * gl_Position.w;
}
