// Puts a sample behind its fog and mist, and adds it to the means.
#include "camera-ray.glsl"
#include "demodulate.glsl"
#include "mist.glsl"
#include "water-volume.glsl"

uniform sampler2D sampleScattered;
uniform sampler2D sampleSharp;
uniform sampler2D sampleAlbedo;
uniform sampler2D sampleShape;
uniform sampler2D meanLight;
uniform sampler2D meanSharp;
uniform sampler2D meanAlbedo;
uniform sampler2D meanShape;
uniform int layer;
/** See `patches.vert.glsl`. */
uniform vec4 sweeps[SWEEPS_A_FRAME];

in vec2 screenUv;
/** All the light, and the square of the brightness that the denoiser filters. */
layout(location = 0) out vec4 light;
layout(location = 1) out vec4 sharp;
layout(location = 2) out vec4 albedo;
layout(location = 3) out vec4 shape;

/** The guides have half floats, in which a later sample would be lost. Their error cancels once there is no noise to filter. */
const float GUIDE_SAMPLES = 256.0;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 scattered = texelFetch(sampleScattered, pixel, 0);
  sharp = texelFetch(sampleSharp, pixel, 0);
  albedo = texelFetch(sampleAlbedo, pixel, 0);
  shape = texelFetch(sampleShape, pixel, 0);
  // One sample that overflowed would spoil its pixel for good.
  if (!(dot(scattered.rgb + sharp.rgb + albedo.rgb, vec3(1.0)) < 6e4)) scattered.rgb = sharp.rgb = albedo.rgb = vec3(0.0);

  if (scattered.a > 0.0) {
    vec3 position = placeOf(pixel, scattered.a);
    vec4 fog = fogAt(position, screenUv, albedo.a);
#if MIST
    vec4 mist = mistiness > 0.0 ? mistAt(position, screenUv, fract(sweeps[layer].w * 0.618034 + 0.5)) : vec4(0.0);
    fog = mist + fog * (1.0 - mist.a);
#endif
    vec3 passed = vec3(1.0 - fog.a);
    if (int(eyeFluid) != FLUID_NONE) fog.rgb = fluidFog(position, passed);
    scattered.rgb *= passed;
    albedo.rgb *= passed;
    sharp.rgb = sharp.rgb * passed + fog.rgb;
  }
  light = vec4(scattered.rgb + sharp.rgb, square(luminance(demodulated(scattered.rgb, albedo.rgb))));

  float count = sweeps[layer].w + 1.0;
  if (count == 1.0) return;
  float guideShare = count <= GUIDE_SAMPLES ? 1.0 / count : 0.0;
  light = mix(texelFetch(meanLight, pixel, 0), light, 1.0 / count);
  sharp = mix(texelFetch(meanSharp, pixel, 0), sharp, guideShare);
  albedo = mix(texelFetch(meanAlbedo, pixel, 0), albedo, guideShare);
  shape = mix(texelFetch(meanShape, pixel, 0), shape, guideShare);
}
