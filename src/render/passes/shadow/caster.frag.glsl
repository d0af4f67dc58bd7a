#if ALPHA_TESTED
uniform sampler2DArray blockColors;
in vec3 casterCoordinate;
#endif

void main() {
#if ALPHA_TESTED
  if (texture(blockColors, casterCoordinate).a < 0.5) discard;
#endif
}
