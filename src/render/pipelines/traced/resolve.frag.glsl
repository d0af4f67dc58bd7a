// The traced picture, in the form that exposure, bloom and the tone curve take.
#include "common.glsl"
#include "demodulate.glsl"

uniform sampler2D meanLight;
uniform sampler2D meanSharp;
uniform sampler2D meanAlbedo;
uniform sampler2D filtered;
#if BEAMS
uniform sampler2D beams;
#endif

out vec4 picture;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  picture = texelFetch(meanSharp, pixel, 0);
#if DENOISES
  picture.rgb += modulated(texelFetch(filtered, pixel, 0).rgb, texelFetch(meanAlbedo, pixel, 0).rgb);
#else
  picture.rgb = texelFetch(meanLight, pixel, 0).rgb;
#endif
#if BEAMS
  picture.rgb += texelFetch(beams, pixel, 0).rgb;
#endif
}
