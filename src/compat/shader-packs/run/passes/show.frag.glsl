#if HOLDS_INTEGERS < 0
uniform isampler2D shown;
#elif HOLDS_INTEGERS > 0
uniform usampler2D shown;
#else
uniform sampler2D shown;
#endif

in vec2 screenUv;
out vec4 color;

void main() {
  vec4 value = vec4(textureLod(shown, screenUv, 0.0)) / (HOLDS_INTEGERS == 0 ? 1.0 : 255.0);
  if (SHOWS_ALPHA == 1) value = value.aaaa;
  // A camera's depth is all but 1 everywhere, so it is shown by its logarithm.
  if (IS_DEPTH == 1) value = vec4(IS_FLAT_DEPTH == 1 ? value.r : -log2(1.0 - value.r + 1e-4) / 13.3);
  color = vec4(value.rgb, 1.0);
}
