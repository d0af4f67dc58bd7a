// The sun, the moon, and marks on surfaces. They change a pixel's colour and leave its other data alone.
uniform sampler2D gtexture;
uniform float alphaTestRef;

in vec2 uv;
in vec4 tint;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 outColor;

void main() {
  outColor = texture(gtexture, uv) * tint;
  if (outColor.a < alphaTestRef) discard;
}
