#include "mist.glsl"

uniform sampler2D sceneDepth;

in vec2 screenUv;
out vec4 mist;

void main() {
  vec3 position = positionAt(screenUv, texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r);
  mist = mistAt(position, screenUv, HAS_TAA == 1 ? pixelNoise(gl_FragCoord.xy) : 0.5);
  if (mist.a == 0.0) discard;
}
