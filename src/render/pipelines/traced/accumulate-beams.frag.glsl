#include "common.glsl"

uniform sampler2D sampleBeams;
uniform sampler2D meanBeams;
uniform int layer;
/** See `patches.vert.glsl`. */
uniform vec4 sweeps[SWEEPS_A_FRAME];

/** The mean light, and the mean square of its brightness. */
out vec4 mean;

void main() {
  vec3 beam = texelFetch(sampleBeams, ivec2(gl_FragCoord.xy), 0).rgb;
  mean = vec4(beam, square(luminance(beam)));
  float count = sweeps[layer].w + 1.0;
  if (count > 1.0) mean = mix(texelFetch(meanBeams, ivec2(gl_FragCoord.xy), 0), mean, 1.0 / count);
}
