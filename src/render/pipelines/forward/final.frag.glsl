// Brings the picture to the screen, when it is of another size or has more to be done to it.
#include "fxaa.glsl"
#include "tone.glsl"

in vec2 screenUv;
out vec4 screen;

void main() {
  screen = textureLod(displayColor, screenUv, 0.0);
#if FXAA
  // Only a clear background leaves any pixel open, and its edge stays as it is.
  if (CLEARS_BACKGROUND == 0) screen.rgb = antialiasedColor(screenUv);
#endif
  if (CEL_SHADING == 1) screen.rgb = celShade(screen.rgb);
}
