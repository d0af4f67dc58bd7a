// One pixel: the factor that brings the scene's light into the tone curve's range. It eases, as an eye does.
#include "indoors.glsl"

uniform sampler2D picture;
uniform sampler2D exposure;

/** The factor, and the share of it that the brightest things get. */
out vec2 adapted;

const int SAMPLES_A_SIDE = 16;
const float SECONDS_TO_BRIGHT = 0.45;
const float SECONDS_TO_DARK = 1.4;
// In a room by day the eye opens further, but what is outside its windows is still exposed by about `WINDOW_EXPOSURE`.
#ifdef IS_TRACED
// A traced room has only the light that finds its way in, which is far less than the real-time look grants it.
const float WINDOW_EXPOSURE = 0.8;
const float ROOM_GAIN = 6.0;
/** Where the log mean is below this, the shadows are opened up further. */
const float ROOM_KEY = 0.09;
#else
const float WINDOW_EXPOSURE = 0.36;
const float ROOM_GAIN = 1.6;
#endif

void main() {
  adapted = fixedExposure;
  if (fixedExposure.x > 0.0) return;
  vec3 total = vec3(0.0);
  for (int index = 0; index < SAMPLES_A_SIDE * SAMPLES_A_SIDE; index++) {
    vec2 uv = (vec2(index % SAMPLES_A_SIDE, index / SAMPLES_A_SIDE) + 0.5) / float(SAMPLES_A_SIDE);
    vec4 light = textureLod(picture, uv, 0.0);
    // A clear background counts as daylight, or a small build would be burnt out.
    light.rgb += (1.0 - saturate(light.a)) * mix(0.02, 0.5, daylight);
    float weight = 1.0 - distance(uv, vec2(0.5));
    // A mean of square roots lies between the plain mean, which the sun would rule, and the log mean, which shadow would.
    float brightness = clamp(luminance(light.rgb), 0.0, 3.0);
    total += vec3(sqrt(brightness), 1.0, log2(brightness + 1e-3)) * weight;
  }
  // As a photographer would, it opens up for the studio's pale floor, which would otherwise be metered to grey.
  if (IS_SHOWROOM == 1 && hasFocus()) total.x *= mix(1.0, 0.72, daylight);
  float inRoom = float(LOCAL_EXPOSURE) * eyeIsReachedBySky() * daylight * fadeOut(0.8, 1.0, eyeSkyLight);
  float wanted = DAYLIGHT_EXPOSURE * pow(square(total.x / total.y) + 1e-5, -ADAPTATION);
#ifdef IS_TRACED
  wanted *= pow(max(ROOM_KEY / exp2(total.z / total.y), 1.0), 0.85 * inRoom);
#endif
  wanted = clamp(wanted, MIN_EXPOSURE, MAX_EXPOSURE * mix(1.0, ROOM_GAIN, inRoom));
  vec2 target = vec2(wanted, mix(1.0, min(WINDOW_EXPOSURE / wanted, 1.0), inRoom * smoothstep(1.0, 2.0, wanted)));
  vec2 last = texelFetch(exposure, ivec2(0), 0).rg;
  float kept = exp(-elapsedSeconds / (wanted < last.x ? SECONDS_TO_BRIGHT : SECONDS_TO_DARK));
  adapted = keepsExposure > 0.0 || (historyLength > 0.0 && skipsEasing == 0.0) ? mix(target, last, kept) : target;
}
