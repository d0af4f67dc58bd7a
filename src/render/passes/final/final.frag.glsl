#include "common.glsl"
#include "grade.glsl"
#if FXAA
#include "fxaa.glsl"
#endif

in vec2 screenUv;
out vec4 screen;

/** Snaps a colour's length to the nearest k/n and keeps its hue. */
vec3 celShade(vec3 color) {
  float brightness = max(length(color), 1e-5);
  // Rounding up may not push a channel past 1, where clipping would change the hue.
  float level = min(round(brightness * celLevels), floor(brightness / max(maxOf(color), 1e-5) * celLevels + 1e-3));
  return color * level / (celLevels * brightness);
}

void main() {
#if FXAA
  vec3 color = antialiasedColor(screenUv);
#else
  vec3 color = gradedColor(screenUv);
#endif
  // Triangular noise of one 8-bit step hides the bands in a smooth sky.
  vec3 noise = hash3(ivec3(gl_FragCoord.xy, 0));
  screen = vec4(celLevels > 0.0 ? celShade(color) : color + (noise.x - noise.y) / 255.0, 1.0) * coverage(screenUv);
}
