// Adds the half-size shafts to the scene, taking each pixel's from neighbours at its own depth so that edges stay clean.
#include "common.glsl"

uniform sampler2D lightShafts;
uniform sampler2D sceneDepth;

in vec2 screenUv;
out vec4 light;

const float NOON_STRENGTH = 0.003;
const float DAWN_STRENGTH = 0.011;
const vec3 WATER_STRENGTH = vec3(0.002, 0.014, 0.016);

void main() {
  float range = linearDepth(texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r);
  vec2 total = vec2(0.0);
  for (int index = 0; index < 9; index++) {
    ivec2 texel = clamp(ivec2(gl_FragCoord.xy) / 2 + ivec2(index % 3, index / 3) - 1, ivec2(0), textureSize(lightShafts, 0) - 1);
    vec2 shafts = texelFetch(lightShafts, texel, 0).rg;
    total += vec2(shafts.x, 1.0) / (0.03 + abs(shafts.y - range) / min(shafts.y, range));
  }
  vec3 strength = int(eyeFluid) == FLUID_WATER ? WATER_STRENGTH : vec3(mix(DAWN_STRENGTH, NOON_STRENGTH, smoothstep(0.5, 1.0, daylight)));
  // Side-on, lit air would only veil the picture.
  float phase = max(scatteringPhase(dot(directionAt(screenUv), lightDirection), 0.58) - (int(eyeFluid) == FLUID_WATER ? 0.0 : 0.45), 0.0);
  light = vec4(lightColor * strength * phase * total.x / total.y * smoothstep(0.0, 0.3, eyeSkyLight), 0.0);
}
