// Cumulus clouds: a slab of cover, rounded by height and eaten away by billows, marched front to back.
#include "cloud-cover.glsl"
#include "sky.glsl"

/** See `billows.frag.glsl`. */
uniform sampler3D billows;

const float BILLOW_TILE_BLOCKS = 320.0;
/** For each block, at full density. */
const float CLOUD_EXTINCTION = 0.075;
/** Clouds fade into the haze by this distance. */
const float CLOUD_RANGE = 5200.0;
const float LONGEST_MARCH = 800.0;

float cloudShape(vec3 world) {
  float height = (world.y - cloudBase()) / CLOUD_THICKNESS;
  // A flat base, and a dome that is the higher the thicker the cover.
  return cloudCover(world.xz) - height * height * 0.75 - height * 0.25 - max(0.1 - height, 0.0) * 5.0;
}

/** Large lumps with small ones on them. The small ones drift faster, so a cloud's edge slowly boils. */
float erosion(vec3 world) {
  vec3 drift = vec3(cloudDrift.x, 0.0, cloudDrift.y);
  return 0.3 * textureLod(billows, (world - drift) / BILLOW_TILE_BLOCKS, 0.0).r + 0.15 * textureLod(billows, (world - drift * 2.0) * 3.2 / BILLOW_TILE_BLOCKS, 0.0).r;
}

float cloudDensity(vec3 world) {
  float shape = cloudShape(world);
  return shape > 0.0 ? saturate((shape - erosion(world)) * 9.0) : 0.0;
}

/** Premultiplied colour and opacity. */
vec4 marchClouds(vec3 direction, int steps, float dither) {
  vec3 eye = eyeInWorld;
  float climb = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
  vec2 crossings = (cloudBase() + vec2(0.0, CLOUD_THICKNESS) - eye.y) / climb;
  float start = max(min(crossings.x, crossings.y), 0.0);
  float end = min(max(crossings.x, crossings.y), start + LONGEST_MARCH);
  // A camera that orbits high above a build must not have it hidden.
  if (end <= start || start > CLOUD_RANGE || (hasFocus() && direction.y < 0.0)) return vec4(0.0);

  float toSun = dot(direction, lightDirection);
  vec3 direct = lightColor * (0.52 + 0.1 * scatteringPhase(toSun, 0.6));
  vec3 ambient = skyColor(vec3(0.0, 1.0, 0.0)) * 0.75 + skyLightColor * 0.2 * daylight + skyColor(vec3(sunDirection.x, 0.1, sunDirection.z)) * 0.06;
  float stride = (end - start) / float(steps);
  vec3 color = vec3(0.0);
  float clear = 1.0;
  for (int index = 0; index < steps && clear > 0.02; index++) {
    vec3 world = eye + direction * (start + stride * (float(index) + dither));
    float density = cloudDensity(world);
    if (density == 0.0) continue;
    float towardLight = cloudDensity(world + lightDirection * 9.0) * 13.0 + cloudDensity(world + lightDirection * 26.0) * 18.0 + saturate(cloudShape(world + lightDirection * 70.0) * 3.0) * 26.0;
    // The second, weaker term stands for light that has scattered many times.
    float lit = 0.75 * exp(-towardLight * CLOUD_EXTINCTION) + 0.3 * exp(-towardLight * CLOUD_EXTINCTION * 0.25);
    float height = (world.y - cloudBase()) / CLOUD_THICKNESS;
    float absorbed = clear * (1.0 - exp(-density * stride * CLOUD_EXTINCTION));
    color += absorbed * (direct * lit + ambient * (1.0 + height - 0.4 * cloudCover(world.xz)));
    clear -= absorbed;
  }
  float opacity = saturate((1.0 - clear) / 0.98);
  vec3 hazed = mix(skyColor(direction) * opacity, color, exp(-start / CLOUD_RANGE * 1.6));
  return vec4(hazed, opacity) * fadeOut(CLOUD_RANGE * 0.45, CLOUD_RANGE, start);
}
