#version 330 compatibility
// Fits the picture's light, which has no upper limit, to the screen.
#include "/lib/common.glsl"

uniform sampler2D colortex0;

in vec2 uv;

layout(location = 0) out vec4 outColor;

#ifdef BLOOM
const bool colortex0MipmapEnabled = true;

// Each mipmap is a wider blur. Four taps of each hide the corners of its texels.
vec3 blurred() {
  vec3 sum = vec3(0.0);
  for (float level = 2.0; level < 7.0; level++) {
    vec2 reach = exp2(level) * 0.6 / vec2(viewWidth, viewHeight);
    for (int tap = 0; tap < 4; tap++) sum += textureLod(colortex0, uv + (vec2(tap % 2, tap / 2) * 2.0 - 1.0) * reach, level).rgb;
  }
  return sum / 20.0;
}
#endif

void main() {
  // Eyes open wider at night and under ground.
  float adaptation = mix(1.4, 1.0, daylight * outdoors);
  vec3 color = textureLod(colortex0, uv, 0.0).rgb;
#ifdef BLOOM
  color = mix(color, blurred(), 0.08);
#endif
  color *= EXPOSURE * adaptation;

  // This leaves dark colours as they are, and eases bright ones towards white.
  color /= sqrt(1.0 + color * color);

  vec2 fromMiddle = uv - 0.5;
  color *= 1.0 - 0.45 * dot(fromMiddle, fromMiddle);

  // Half a step of noise hides the bands that eight bits would leave in the sky.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  outColor = vec4(pow(color, vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}
