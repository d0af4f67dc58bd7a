// Where drops land. Each quad is one splash after another, each time at a new place in a square that repeats.
#include "airborne.glsl"

/** As `BOX_BLOCKS` in `drops.vert.glsl`. */
const float SQUARE_BLOCKS[2] = float[](12.5, 32.0);
const float SPRAYS_PER_SECOND = 3.0;
const float SPRAY_RADIUS = 0.13;
const float RING_RADIUS = 0.3;

void main() {
  int index = gl_VertexID >> 2;
  float turns = seconds * SPRAYS_PER_SECOND + hash3(ivec3(index, 0, 10)).x;
  vec3 chance = fineHash(index, int(turns) + 1);
  float side = SQUARE_BLOCKS[index & 1];
  vec3 centre = hasFocus() ? focusPosition : ahead() * side * 0.33;
  vec2 inSquare = fract(chance.xy - (eyeInWorld.xz + centre.xz) / side) - 0.5;
  vec3 position = vec3(inSquare.x, 0.0, inSquare.y) * side + centre;
  vec3 cover = coverUnder(position);
  position.y = cover.x - eyeInWorld.y + 0.02;

  gl_Position = NOWHERE;
  vec4 clip = toClip(position);
  float radius = SPRAY_RADIUS * mix(0.7, 1.3, chance.z) * pixelsPerBlock() / clip.w;
  if (cover.x == float(RAIN_COVER_UNKNOWN) || clip.w < 0.5 || radius < 1.5) return;

  fromMiddle = quadCorner(gl_VertexID) * 2.0 - 1.0;
  airborne = vec4(airborneColor(position, cover, 1.3, 0.4), 0.45 * fadeOut(0.38, 0.5, length(inSquare)));
  // The deferred pipeline's water has rings of its own.
  bool isRing = SPLASH_RINGS == 1 && int(cover.y) == FLUID_WATER;
  shapeAgeChance = vec3(isRing ? SHAPE_RING : SHAPE_SPRAY, fract(turns), chance.z);
  if (isRing) placeCorner(toClip(position + vec3(fromMiddle.x, 0.1, fromMiddle.y) * RING_RADIUS), vec2(0.0));
  else placeCorner(toClip(position * (1.0 - 0.15 / length(position))), (fromMiddle + vec2(0.0, 0.9)) * radius);
}
