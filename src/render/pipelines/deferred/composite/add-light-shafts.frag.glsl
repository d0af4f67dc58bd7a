// Adds the half-size shafts to the scene, taking each pixel's from neighbours at its own depth so that edges stay clean.
#include "beams.glsl"

uniform sampler2D lightShafts;
uniform sampler2D sceneDepth;

out vec4 light;

/** The sum of a tap's light and of its weight. An offset must be a constant, so this cannot be a function. */
#define ADD_TAP(X, Y) shafts = textureLodOffset(lightShafts, uv, 0.0, ivec2(X, Y)); total += vec4(shafts.rgb, 1.0) / (0.03 * range + abs(shafts.a - range));

void main() {
  float range = linearDepth(texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r);
  vec2 uv = (floor(gl_FragCoord.xy * 0.5 - 0.5) + 0.5) / ceil(renderSize * 0.5);
  vec4 total = vec4(0.0);
  vec4 shafts;
  ADD_TAP(0, 0) ADD_TAP(1, 0) ADD_TAP(0, 1) ADD_TAP(1, 1)
#if !HAS_TAA
  // With no other frames to average the march's noise with, it takes more neighbours.
  ADD_TAP(-1, -1) ADD_TAP(0, -1) ADD_TAP(1, -1) ADD_TAP(-1, 0) ADD_TAP(-1, 1)
#endif
  light = vec4(beamColor() * (total.rgb / total.a), 0.0);
}
