// The view from inside water or lava: a wobble, a tint, and fog up to the first surface.
#include "water-volume.glsl"

uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;

in vec2 screenUv;
out vec4 color;

const float WATER_WOBBLE = 0.0022;
const float LAVA_WOBBLE = 0.009;
/** Eyes adjust to water's colour, so from within it seems clearer than from above. */
const float CLARITY = 0.5;
const vec3 LAVA_COLOR = vec3(1.5, 0.27, 0.02);
const float LAVA_EXTINCTION = 1.6;

void main() {
  bool inLava = int(eyeFluid) == FLUID_LAVA;
  vec2 wobble = vec2(wave(0.35 * seconds + screenUv.y * 2.3), wave(0.29 * seconds + screenUv.x * 3.1));
  vec2 uv = screenUv + wobble * wobbleStrength * (inLava ? LAVA_WOBBLE : WATER_WOBBLE);
  vec3 scene = textureLod(sceneColor, uv, 0.0).rgb;
  vec3 position = positionAt(uv, textureLod(sceneDepth, uv, 0.0).r);
  float range = length(position);

  if (inLava) {
    vec3 melt = LAVA_COLOR * (1.0 + 0.2 * wobble.x * wobble.y);
    color = vec4(mix(melt, scene * vec3(1.0, 0.5, 0.2), exp(-LAVA_EXTINCTION * (range + 0.3))), 1.0);
    return;
  }
  // The glow is brighter toward the surface, and it hides the end of the loaded world.
  float brightness = sqrt(eyeSkyLight) * (2.3 + 1.5 * position.y / range);
  float path = (range + 1.5) * CLARITY + 100.0 * smoothstep(0.6, 1.0, range / min(fogEnd, nearEnd));
  color = vec4(throughWater(scene, path, brightness), 1.0);
}
