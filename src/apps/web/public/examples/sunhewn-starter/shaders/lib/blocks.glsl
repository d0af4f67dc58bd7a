// From block.properties.
const int WATER = 10001;
const int LEAVES = 10002;
const int PLANT = 10003;

in vec4 mc_Entity;
// The middle of the face's tile in the atlas.
in vec2 mc_midTexCoord;

int blockKind() {
  return int(mc_Entity.x + 0.5);
}

// How far the wind moves this vertex. It depends only on the place, so that blocks which touch move together.
vec3 sway(vec3 worldPosition) {
#ifdef WIND
  // A plant is rooted, so only the top of its texture moves.
  bool isTop = gl_MultiTexCoord0.y < mc_midTexCoord.y;
  float reach = blockKind() == LEAVES ? 0.045 : blockKind() == PLANT && isTop ? 0.1 : 0.0;
  float time = frameTimeCounter;
  float gust = 0.6 + 0.4 * sin(time * 0.7 + dot(worldPosition.xz, vec2(0.11, 0.07)));
  vec3 flutter = sin(time * vec3(1.9, 2.6, 1.5) + worldPosition.zxy * 0.9 + worldPosition.yzx * 0.6);
  return flutter * vec3(1.0, 0.4, 1.0) * gust * reach * (1.0 + rainStrength);
#else
  return vec3(0.0);
#endif
}
