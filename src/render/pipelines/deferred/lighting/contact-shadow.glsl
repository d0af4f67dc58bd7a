// The soft shade round the foot of a build in the studio. It reads the shadow map, not the screen, so tiles of a picture agree.
#include "shadows.glsl"
#include "surface.glsl"

const int CONTACT_TAPS = 10;
const float CONTACT_STRENGTH = 0.62;
/** Its reach, as a share of the build's size. */
const float CONTACT_SHARE = 0.14;

/** The share of a dome over the floor that is neither inside the build nor in its shadow. TAA averages its noise. */
float contactOpenness(Surface surface) {
#if IS_SHOWROOM && HAS_TAA && SHADOW_LAYERS > 0 && !IS_OVERCAST
  if (surface.material != MATERIAL_SHOWROOM_FLOOR) return 1.0;
  float reach = subjectRadius * CONTACT_SHARE;
  float turn = pixelNoise(gl_FragCoord.xy);
  float open = 0.0;
  for (int tap = 0; tap < CONTACT_TAPS; tap++) {
    // A golden-angle spiral, whose taps crowd toward its middle.
    float along = (float(tap) + fract(turn * 7.0)) / float(CONTACT_TAPS);
    float angle = float(tap) * 2.39996 + turn * 2.0 * PI;
    open += shadowInAir(surface.position + vec3(cos(angle), 0.2, sin(angle)) * along * reach + vec3(0.0, 0.012 * reach + 0.1, 0.0));
  }
  return 1.0 - CONTACT_STRENGTH * (1.0 - open / float(CONTACT_TAPS)) * (1.0 - overcast);
#else
  return 1.0;
#endif
}
