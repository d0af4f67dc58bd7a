#version 330 compatibility
// Rain and snow join the translucent layer.
#include "/lib/common.glsl"
#include "/lib/sky.glsl"

uniform sampler2D gtexture;

in vec2 uv;
in vec4 tint;

/* RENDERTARGETS: 3 */
layout(location = 0) out vec4 outLayer;

void main() {
  outLayer = vec4(ambientLight(), texture(gtexture, uv).a * tint.a * 0.5);
}
