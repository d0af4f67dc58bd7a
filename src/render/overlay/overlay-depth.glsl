// For the fragment shaders of what is laid over the finished picture.
#include "common.glsl"

in vec4 clipAndRange;

#if FORWARD
float visibleShare() { return 1.0; }
#else
uniform sampler2D opaqueDepth;
uniform sampler2D sceneDepth;

/** The screen has no depth here, so the test is made by hand. What is behind a window shows, but more faintly. */
float visibleShareAt(vec2 uv) {
  vec2 ranges = vec2(linearDepth(textureLod(opaqueDepth, uv, 0.0).r), linearDepth(textureLod(sceneDepth, uv, 0.0).r));
  vec2 inFront = step(clipAndRange.ww, ranges);
  return inFront.x * mix(0.65, 1.0, inFront.y);
}

vec2 uvHere() { return clipAndRange.xy / clipAndRange.z * 0.5 + 0.5; }
float visibleShare() { return visibleShareAt(uvHere()); }
#endif
