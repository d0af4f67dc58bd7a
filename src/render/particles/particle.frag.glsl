#include "overlay-depth.glsl"
#include "tone.glsl"

#define VARYING in
#include "particle-shared.glsl"

out vec4 screen;

const int TAPS = 16;
const float GOLDEN_ANGLE = 2.39996;
const float HALO_STRENGTH = 0.7;

/** Taps are spread evenly over a disc of radius 1. */
vec2 tapAt(int tap) {
  float angle = float(tap) * GOLDEN_ANGLE;
  return vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(TAPS));
}

#if FORWARD
float softlyVisibleShare() { return 1.0; }
#else
/** What is out of focus has a soft edge, and must not cut a hard one out of a particle behind it. */
float softlyVisibleShare() {
  float here = visibleShare();
  if (lensRadius == 0.0) return here;
  vec2 uvPerSlope = 0.5 * projectionScale * vec2(fullSize.y / fullSize.x, 1.0);
  float sum = 0.0;
  float reach = blurSlopeAt(clipAndRange.w);
  for (int tap = 0; tap < TAPS; tap++) {
    vec2 uv = uvHere() + tapAt(tap) * reach * uvPerSlope;
    float nearer = linearDepth(max(textureLod(sceneDepth, uv, 0.0).r, textureLod(sceneDepth, uvHere(), 0.0).r));
    sum += blurSlopeAt(nearer) >= length(tapAt(tap)) * reach ? visibleShareAt(uv) : here;
  }
  return sum / float(TAPS);
}
#endif

/** The mean of the sprite over a disc, with its colour multiplied by its coverage. */
vec4 filteredSprite() {
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    vec2 place = onPanel + mat2(filterAxes) * tapAt(tap);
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
  screen *= softlyVisibleShare();
}
