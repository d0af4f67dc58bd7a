// The light that the denoiser is to filter, and its standard error.
#include "common.glsl"
#include "demodulate.glsl"

uniform sampler2D meanLight;
uniform sampler2D meanSharp;
uniform sampler2D meanAlbedo;
/** x is the number of samples. */
uniform vec4 progress;

out vec4 noisy;

/** And the mean square of its brightness. */
vec4 lightAt(ivec2 pixel) {
  pixel = clamp(pixel, ivec2(0), ivec2(renderSize) - 1);
  vec4 light = texelFetch(meanLight, pixel, 0);
  if (IS_AIR == 1) return light;
  return vec4(demodulated(light.rgb - texelFetch(meanSharp, pixel, 0).rgb, texelFetch(meanAlbedo, pixel, 0).rgb), light.a);
}

void main() {
  // One pixel's samples say little of its variance, and nothing if they have all missed the light, so its neighbours' count too.
  vec3 sums = vec3(0.0);
  for (int index = 0; index < 9; index++) {
    vec4 light = lightAt(ivec2(gl_FragCoord.xy) + ivec2(index % 3, index / 3) - 1);
    sums += vec3(luminance(light.rgb), square(luminance(light.rgb)), light.a) / 9.0;
  }
  float withinPixels = (sums.z - sums.y) / max(progress.x - 1.0, 1.0);
  float betweenPixels = sums.y - square(sums.x);
  noisy = vec4(lightAt(ivec2(gl_FragCoord.xy)).rgb, sqrt(max(mix(withinPixels, betweenPixels, 1.0 / progress.x), 0.0)));
}
