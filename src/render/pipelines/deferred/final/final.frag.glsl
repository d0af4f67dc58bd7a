#include "common.glsl"
#include "grade.glsl"
#if FXAA
#include "fxaa.glsl"
#endif

in vec2 screenUv;
out vec4 screen;

void main() {
#if FXAA
  vec3 color = antialiasedColor(screenUv);
#else
  vec3 color = gradedColor(screenUv);
#endif
  screen = vec4(CEL_SHADING == 1 ? celShade(color) : dithered(color, gl_FragCoord.xy), 1.0) * coverage(screenUv);
}
