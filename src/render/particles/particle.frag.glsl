#include "overlay-depth.glsl"
#include "tone.glsl"

#define VARYING in
#include "particle-shared.glsl"

out vec4 screen;

const int TAPS = 16;
const float GOLDEN_ANGLE = 2.39996;
const float HALO_STRENGTH = 0.7;

/** The mean of the sprite over a disc, with its colour multiplied by its coverage. */
vec4 filteredSprite() {
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    float angle = float(tap) * GOLDEN_ANGLE;
    vec2 place = onPanel + mat2(filterAxes) * vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(TAPS));
    if (place != clamp(place, 0.001, 0.999)) continue;
    vec2 cell = floor(vec2(spritePart.x + place.x * spritePart.y, place.y * spritePart.z));
    vec4 texel = tableFloats(particleTable, int(spritePart.w + cell.y * spritePart.z + cell.x));
    if (texel != vec4(0.0)) sum += vec4(texel.rgb + texel.a * particleColor.rgb, 1.0);
  }
  return sum / float(TAPS);
}

void main() {
  if (spritePart.z > 0.0) {
    vec4 sprite = filteredSprite();
    vec3 color = toDisplay(sprite.rgb / max(sprite.a, 0.01) * particleLight.rgb);
    screen = vec4(CEL_SHADING == 1 ? celShade(color) : color, 1.0) * sprite.a * particleLight.a;
  } else {
    float radius = length(onPanel);
    screen = vec4(particleLight.rgb, 1.0) * particleLight.a * fadeOut(-filterAxes.y, filterAxes.y, radius - filterAxes.x);
    // Bloom has been drawn by now, so a glow adds a halo of its own.
    float halo = saturate(1.0 - radius / max(filterAxes.z, 1e-3));
    screen.rgb += particleColor.rgb * particleColor.a * HALO_STRENGTH * halo * halo * halo * (1.0 - screen.a);
  }
  screen *= visibleShare();
}
