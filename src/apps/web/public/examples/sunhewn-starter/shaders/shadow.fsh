#version 330 compatibility
uniform sampler2D gtexture;

in vec2 uv;

void main() {
  // Light passes through the holes in leaves.
  if (texture(gtexture, uv).a < 0.1) discard;
}
