// Nothing is lit here. This only records what composite.fsh needs to light the pixel.
#include "/lib/common.glsl"

uniform sampler2D gtexture;
uniform float alphaTestRef;

in vec2 uv, levels;
in vec3 normal;
in vec4 tint;

/* RENDERTARGETS: 0,1,2 */
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outLevels;
layout(location = 2) out vec4 outNormal;

void main() {
  outColor = texture(gtexture, uv) * tint;
  if (outColor.a < alphaTestRef) discard;
  outLevels = vec4(levels, KIND, 1.0);
  outNormal = vec4(normal * 0.5 + 0.5, 1.0);
}
