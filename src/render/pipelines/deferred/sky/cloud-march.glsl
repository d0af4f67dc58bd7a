// Cumulus clouds: a slab of cover, rounded by height and eaten away by billows, marched front to back.
#include "cloud-cover.glsl"
#include "sky.glsl"

/** See `billows.frag.glsl`. */
uniform sampler3D billows;

const float BILLOW_TILE_BLOCKS = 400.0;
/** For each block, at full density. */
const float CLOUD_EXTINCTION = 0.13;
/** Clouds fade into the haze by this distance. */
const float CLOUD_RANGE = 8000.0;
const float LONGEST_MARCH = 1100.0;
/** About how many blocks it takes for `cloudDepth` to change by 1. */
const float BLOCKS_PER_DEPTH = 80.0;

float heightInClouds(vec3 world) { return (world.y - cloudBase()) / CLOUD_THICKNESS; }

/** A dome that is the higher the thicker the cover. Its base is flat, but hangs in lumps under an overcast. */
float cloudShape(float cover, float height) {
  return min(min(cover, 1.25) - height * height * 1.1, height * mix(4.5, 1.6, overcast) + 0.1);
}

/** Large lumps with small ones on them. The small ones drift faster, so a cloud's edge slowly boils. */
float erosion(vec3 world) {
  vec3 drift = vec3(cloudDrift.x, 0.0, cloudDrift.y);
  return 0.5 * textureLod(billows, (world - drift) / BILLOW_TILE_BLOCKS, 0.0).r + 0.2 * textureLod(billows, (world - drift * 2.0) * 3.5 / BILLOW_TILE_BLOCKS, 0.0).r;
}

float shapeAt(vec3 world) { return cloudShape(cloudCover(world.xz), heightInClouds(world)); }

/** How far inside a cloud a place is. It is negative outside. */
float cloudDepth(vec3 world) { return shapeAt(world) - erosion(world); }

/** Premultiplied colour and opacity. */
vec4 marchClouds(vec3 direction, int steps, float dither) {
  // Seen from the ground, the layer bends down toward the horizon, as it would round a planet.
  direction.y += 0.028 * (1.0 - direction.y) * saturate(-heightInClouds(eyeInWorld) * 0.5) * step(0.0, direction.y);
  float climb = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
  vec2 crossings = (cloudBase() + vec2(0.0, CLOUD_THICKNESS) - eyeInWorld.y) / climb;
  float start = max(min(crossings.x, crossings.y), 0.0);
  float end = min(max(crossings.x, crossings.y), start + LONGEST_MARCH);
  // A camera that orbits high above a build must not have it hidden.
  if (end <= start || start > CLOUD_RANGE || (hasFocus() && direction.y < 0.0)) return vec4(0.0);

  float shortStride = (3.0 + start * 0.003) * 28.0 / float(steps);
  float range = start + dither * shortStride * 2.0;
  // The light that has come straight, that has scattered many times, and that is the sky's, and the opacity.
  vec4 sum = vec4(0.0);
  for (int left = steps; left > 0 && range < end && sum.a < 0.97; left--) {
    vec3 world = eyeInWorld + direction * range;
    float cover = cloudCover(world.xz);
    float height = heightInClouds(world);
    float depth = cloudShape(cover, height);
    if (depth > 0.0) depth -= erosion(world);
    // Clear air is crossed in strides as long as the nearest cloud allows, and long enough to reach the end.
    float stride = max(max(shortStride, -depth * BLOCKS_PER_DEPTH), (end - range) / float(left));
    range += depth > 0.0 ? max(shortStride, stride * 0.4) : stride;
    if (depth <= 0.0) continue;

    float shading = 9.0 * max(cloudDepth(world + cloudLightDirection * 14.0) + 0.02, 0.0) + 4.0 * max(shapeAt(world + cloudLightDirection * 50.0) - 0.15, 0.0);
    float openness = exp(-2.0 * max(min(cover, 1.2) - height * 2.0 + depth, 0.0));
    sum += vec4(exp(-shading), 1.0 / (1.0 + shading), openness, 1.0) * (1.0 - sum.a) * (1.0 - exp(-saturate(depth * 16.0) * max(shortStride, stride * 0.4) * CLOUD_EXTINCTION));
  }

  // An overcast shades all of itself but its top.
  float sunlit = 1.0 - overcast * (direction.y < 0.0 ? 0.0 : 0.96);
  float silver = min(scatteringPhase(dot(direction, cloudLightDirection), 0.6), 5.0);
  vec3 behind = skyAbove(direction);
  vec3 ambient = skyAbove(vec3(0.0, 1.0, 0.0)) * 0.8 + behind * 0.25;
  float nearStrike = lightningFlash * pow(saturate(dot(direction.xz, normalize(lightningBolt.xy + 1e-3))), 8.0);
  vec3 color = cloudLight * sunlit * (sum.x * (0.5 + 0.16 * silver) + sum.y * (0.26 - 0.03 * silver));
  color += ambient * (sum.a * mix(0.7, 0.22, overcast) + sum.z * (0.7 + 0.35 * overcast + 9.0 * nearStrike));

  // Rain hides them as it does the land.
  float clearness = exp(-start * (0.0003 + evenHaze * 0.04));
  vec4 clouds = vec4(mix(behind * sum.a, color, clearness), sum.a) / max(sum.a, 0.97);
  return clouds * fadeOut(CLOUD_RANGE * 0.4, CLOUD_RANGE, start);
}

/** Streaks of cirrus and flocks of cirrocumulus, on a sheet too high for the eye's own movement to shift. */
vec4 highClouds(vec3 direction) {
  vec2 place = direction.xz / (direction.y + 0.16) * 0.085 - cloudDrift / float(WORLD_PERIOD_BLOCKS);
  float patches = textureLod(patterns, place, 0.0).r - 0.5;
  // Whole factors keep the patterns whole where the drift wraps.
  vec2 streak = mat2(1.0, -4.0, 1.0, 5.0) * place + vec2(0.0, patches * 0.11);
  float fibres = textureLod(patterns, streak, 0.0).r + 0.45 * textureLod(patterns, streak * vec2(2.0, 4.0), 0.0).r - 0.725;
  float cirrus = square(saturate((patches * 1.3 + fibres) * 1.9 + highCloudCover.x * 0.65 - 0.25)) * highCloudCover.x;
  float flock = saturate(highCloudCover.y * 1.1 - patches * 3.5 - 0.6 - textureLod(billows, vec3(place * 36.0, fibres * 0.25), 0.0).r * 1.1) * highCloudCover.y;
  float opacity = min(cirrus + flock, 1.0) * 0.6 * smoothstep(0.02, 0.25, direction.y) * (1.0 - overcast);
  vec3 color = cloudLight * (0.36 + 0.05 * scatteringPhase(dot(direction, cloudLightDirection), 0.55)) + skyAbove(direction) * 0.7;
  return vec4(color, 1.0) * opacity;
}

/** Both layers. */
vec4 cloudsToward(vec3 direction, int steps, float dither) {
  vec4 low = marchClouds(direction, steps, dither);
  return HIGH_CLOUDS == 1 && direction.y > 0.0 && low.a < 1.0 ? low + highClouds(direction) * (1.0 - low.a) : low;
}
