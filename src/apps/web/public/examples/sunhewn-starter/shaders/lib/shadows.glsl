#include "/lib/distort.glsl"

#ifdef SHADOWS
// Reading this compares a depth with four texels, and blends the answers.
uniform sampler2DShadow shadowtex0;

vec3 playerToShadow(vec3 position) {
  return (shadowProjection * shadowModelView * vec4(position, 1.0)).xyz;
}
#endif

// How much of the sun or moon a point sees, from 0 to 1.
float sunlightAt(vec3 position, vec3 normal, float skyLight) {
  // Beyond the map, the sky's light is the best guess.
  float guess = smoothstep(0.8, 0.95, skyLight);
#ifdef SHADOWS
  float beyond = smoothstep(0.8, 0.95, length(position) / shadowDistance);
  if (beyond >= 1.0) return guess;

  // In blocks. Starting this far off the surface keeps it from shading itself.
  float stretch = distortionAt(playerToShadow(position).xy);
  float texel = 2.0 * shadowDistance / float(shadowMapResolution) * stretch * stretch / (1.0 - DISTORTION);
  float blur = SHADOW_SOFTNESS * max(0.06, texel);
  vec3 center = playerToShadow(position + normal * (0.03 + texel + blur));

  // Turning by the golden angle spreads any number of samples evenly over a disc.
  float lit = 0.0;
  for (int i = 0; i < SHADOW_SAMPLES; i++) {
    float angle = float(i) * 2.39996;
    vec2 offset = vec2(cos(angle), sin(angle)) * sqrt(float(i) / float(SHADOW_SAMPLES)) * blur / shadowDistance;
    lit += texture(shadowtex0, distort(center + vec3(offset, 0.0)) * 0.5 + 0.5);
  }
  // The ground above a deep cave may be missing from the map.
  return mix(lit / float(SHADOW_SAMPLES) * smoothstep(0.0, 0.15, skyLight), guess, beyond);
#else
  return guess;
#endif
}
