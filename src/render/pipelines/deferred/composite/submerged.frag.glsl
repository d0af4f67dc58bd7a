// The view from inside water or lava: a wobble, a tint, and fog up to the first surface.
#include "water-volume.glsl"

uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;

in vec2 screenUv;
out vec4 color;

const float WATER_WOBBLE = 0.0022;
const float LAVA_WOBBLE = 0.009;

void main() {
  bool inLava = int(eyeFluid) == FLUID_LAVA;
  vec2 place = toPictureUv(screenUv);
  vec2 wobble = vec2(wave(0.35 * seconds + place.y * 2.3), wave(0.29 * seconds + place.x * 3.1));
  vec2 uv = screenUv + wobble * wobbleStrength * (inLava ? LAVA_WOBBLE : WATER_WOBBLE) / windowInPicture.zw;
  vec3 scene = textureLod(sceneColor, uv, 0.0).rgb;
  vec3 position = positionAt(uv, textureLod(sceneDepth, uv, 0.0).r);
  vec3 passed;
  vec3 glow = fluidFog(position, passed);
  color = vec4(scene * passed + glow * (inLava ? 1.0 + 0.2 * wobble.x * wobble.y : 1.0), 1.0);
}
