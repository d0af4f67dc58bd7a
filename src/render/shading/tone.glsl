// From exposed light to the colours of a screen.
#include "common.glsl"

/**
 * An S-curve with a long shoulder, so sand and snow in the noon sun keep their texture, and then sRGB's encoding. The
 * curve is 1.05·r / (r + 1), where r is (light / 0.56)^1.3. This fraction is within 1.3 of its 255 steps, with no powers.
 */
vec3 toneCurve(vec3 light) {
  vec3 root = sqrt(light);
  return clamp((0.6811 * root + 3.0809 * light - 0.0281) / (0.3309 * root + 3.0255 * light + 1.0), 0.0, 1.0);
}

vec3 toDisplay(vec3 light) {
  // In dim light the eye's rods take over: colour drains, and what is left is bluish.
  if (rodShare > 0.0) light = mix(light, luminance(light) * vec3(0.68, 1.06, 1.95), fadeOut(0.0, 0.2, light.r * 1.5 + light.g * 0.2) * rodShare);
  // A very bright colour spills into the other channels, as it does on film, and so runs toward white.
  return toneCurve(max(light * 0.964 + dot(light, vec3(0.012)), 0.0));
}

/** Snaps a colour's length to the nearest k/n and keeps its hue. */
vec3 celShade(vec3 color) {
  float brightness = max(length(color), 1e-5);
  // Rounding up may not push a channel past 1, where clipping would change the hue.
  float level = min(round(brightness * celLevels), floor(brightness / max(maxOf(color), 1e-5) * celLevels + 1e-3));
  return color * level / (celLevels * brightness);
}

/** Noise of about one 8-bit step hides the bands in a smooth sky. */
vec3 dithered(vec3 color, vec2 pixel) { return color + (gradientNoise(pixel) - 0.5) * (1.5 / 255.0); }
