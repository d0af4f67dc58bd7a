#version 330 compatibility
// Lines, such as the outline of the block that you aim at.
in vec4 tint;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 outColor;

void main() {
  outColor = tint;
}
