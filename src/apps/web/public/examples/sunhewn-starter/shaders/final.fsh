#version 330 compatibility
// Fits the picture's light, which has no upper limit, to the screen.
#include "/lib/common.glsl"

uniform sampler2D colortex0;

in vec2 uv;

layout(location = 0) out vec4 outColor;

void main() {
  // Eyes open wider at night and under ground.
  float adaptation = mix(1.5, 0.85, daylight * outdoors);
  vec3 color = texture(colortex0, uv).rgb * EXPOSURE * adaptation;

  // This leaves dark colours as they are, and eases bright ones towards white.
  color /= sqrt(1.0 + color * color);

  vec2 fromMiddle = uv - 0.5;
  color *= 1.0 - 0.45 * dot(fromMiddle, fromMiddle);

  // Half a step of noise hides the bands that eight bits would leave in the sky.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  outColor = vec4(pow(color, vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}
