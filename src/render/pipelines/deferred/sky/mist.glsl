// Banks of mist that drift over water and low ground, marched through a thin layer above `hazeFloor`.
#include "cloud-cover.glsl"
#include "fog.glsl"

const int MIST_STEPS = 4;
/** Of the highest banks. */
const float MIST_DEPTH = 20.0;
/** Where the land falls away, the mist thins out over this many blocks under its floor. */
const float MIST_UNDERSIDE = 6.0;
/** For each block, at the water. */
const float MIST_EXTINCTION = 0.02;
/** What is within reach stays clear, and so do rooms. */
const float MIST_START = 16.0;
const float LONGEST_MIST_MARCH = 260.0;

/** Its light between the eye and a position, and in alpha the share that it hides. `dither` places the steps. */
vec4 mistAt(vec3 position, vec2 uv, float dither) {
  vec3 direction = normalize(position);
  float climb = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
  vec2 crossings = (hazeFloor + vec2(-MIST_UNDERSIDE, MIST_DEPTH) - eyeInWorld.y) / climb;
  float start = max(min(crossings.x, crossings.y), MIST_START);
  // It ends before the world does, or it would outline the world against the sky.
  float end = min(min(max(crossings.x, crossings.y), start + LONGEST_MIST_MARCH), min(length(position), fogEnd * EDGE_FOG_START));
  if (end <= start) return vec4(0.0);

  float stride = (end - start) / float(MIST_STEPS);
  float density = 0.0;
  for (int index = 0; index < MIST_STEPS; index++) {
    vec3 world = eyeInWorld + direction * (start + stride * (float(index) + dither));
    float bank = smoothstep(0.36, 0.72, textureLod(patterns, world.xz / 400.0 - seconds * vec2(0.0025, 0.0), 0.0).r);
    float height = world.y - hazeFloor;
    density += (0.2 + bank) * square(saturate(1.0 - max(height / mix(3.0, MIST_DEPTH, bank), -height / MIST_UNDERSIDE)));
  }
  float opacity = 1.0 - exp(-density * stride * MIST_EXTINCTION * mistiness * smoothstep(0.2, 0.7, eyeSkyLight));
  vec3 light = airAt(direction, uv).haze * 0.6 + skyLightColor.g * 0.34 + lightColor * (0.05 + 0.025 * scatteringPhase(dot(direction, lightDirection), 0.6));
  return vec4(light, 1.0) * opacity;
}
