// The primary bow, red outermost at 42° from the point opposite the sun, and the faint, reversed secondary at 51°.
#include "common.glsl"

uniform sampler2D sceneDepth;

in vec2 screenUv;
out vec4 light;

/** From violet at −1 to red at 1. */
vec3 spectrum(float place) {
  vec3 apart = (place - vec3(0.5, 0.0, -0.5)) * 2.6;
  return exp(-apart * apart) * vec3(1.0, 0.8, 1.0) + vec3(0.25, 0.0, 0.0) * exp(-square((place + 0.8) * 4.0));
}

void main() {
  vec3 position = positionAt(screenUv, texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r);
  vec3 direction = normalize(position);
  float angle = degrees(acos(clamp(-dot(direction, sunDirection), -1.0, 1.0)));
  // Drops send light to the inside of the bow too, and none between the two.
  vec3 bows = spectrum((angle - 41.0) / 2.0) + 0.22 * spectrum((52.0 - angle) / 3.0) + 0.16 * smoothstep(20.0, 40.0, angle) * fadeOut(39.0, 41.0, angle);
  float drops = smoothstep(40.0, 240.0, length(position)) * smoothstep(-0.1, 0.05, direction.y) * smoothstep(0.0, 0.3, eyeSkyLight);
  light = vec4(bows * mix(vec3(luminance(lightColor)), lightColor, 0.4) * 0.19 * drops * rainbowStrength, 0.0);
}
