// The sky is a function of direction, so the background, the fog and the water's reflections all agree.

// Of the sun, or at night the moon. It fades out at the horizon, where one takes over from the other.
vec3 directLight() {
  vec3 sun = mix(vec3(2.6, 2.3, 1.8), vec3(2.6, 1.15, 0.4), dusk);
  vec3 color = directionInWorld(sunPosition).y > 0.0 ? sun : vec3(0.07, 0.1, 0.18);
  return color * smoothstep(0.0, 0.08, directionInWorld(shadowLightPosition).y) * (1.0 - 0.9 * rainStrength);
}

vec3 ambientLight() {
  vec3 day = mix(vec3(0.42, 0.56, 0.8), vec3(0.6, 0.5, 0.62), dusk);
  return mix(vec3(0.035, 0.05, 0.1), day, daylight * daylight);
}

vec3 clearSky(vec3 direction) {
  if (!hasSkylight) return toLinear(fogColor) * 1.5;
  float sunward = dot(direction, directionInWorld(sunPosition)) * 0.5 + 0.5;
  vec3 zenith = mix(vec3(0.002, 0.004, 0.014), vec3(0.07, 0.25, 0.95), daylight * daylight);
  vec3 horizon = mix(vec3(0.01, 0.018, 0.04), vec3(0.6, 0.92, 1.45), daylight * daylight);
  horizon = mix(horizon, vec3(1.9, 0.6, 0.1), dusk * (0.2 + 0.8 * pow(sunward, 3.0)));
  vec3 color = mix(zenith, horizon, exp(-5.5 * max(direction.y, 0.0)));
  color += vec3(1.0, 0.75, 0.45) * pow(sunward, 90.0) * 0.6 * daylight;
  return mix(color, vec3(luminance(color) * 0.6), rainStrength * 0.85);
}

float hash(vec2 cell) {
  return fract(sin(dot(mod(cell, 256.0), vec2(12.9898, 78.233))) * 43758.5453);
}

// Random values at the corners of a grid, blended smoothly.
float valueNoise(vec2 point) {
  vec2 cell = floor(point);
  vec2 share = smoothstep(0.0, 1.0, fract(point));
  float below = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x);
  float above = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x);
  return mix(below, above, share.y);
}

// Lays a flat sheet of cloud over what is behind it.
vec3 withClouds(vec3 behind, vec3 direction) {
  if (CLOUD_COVER == 0.0 || !hasSkylight || direction.y <= 0.0) return behind;
  vec2 point = direction.xz / (direction.y + 0.1) * 1.8 + vec2(frameTimeCounter * 0.015, 0.0);
  float noise = 0.0;
  for (float scale = 1.0; scale < 10.0; scale *= 2.1) noise += valueNoise(point * scale + scale) * 0.54 / scale;
  float thickness = noise - (0.78 - 0.55 * max(CLOUD_COVER, rainStrength));
  // Light gets through the thin edges, and less of it through the middle.
  vec3 color = ambientLight() * 0.9 + directLight() * mix(0.6, 0.2, smoothstep(0.0, 0.3, thickness));
  return mix(behind, color, smoothstep(0.0, 0.16, thickness) * smoothstep(0.0, 0.2, direction.y));
}

#if defined DISTANT_HORIZONS
uniform int dhRenderDistance;
#define WORLD_EDGE float(dhRenderDistance)
#else
#define WORLD_EDGE far
#endif

// A light haze, which closes in where the terrain ends. Under ground there is no sky to light it.
vec3 withFog(vec3 color, vec3 position) {
  float edge = smoothstep(0.7, 1.0, length(position.xz) / WORLD_EDGE);
  float haze = 1.0 - exp(-length(position) * (hasSkylight ? 0.0005 + 0.008 * rainStrength : 0.012));
  return mix(color, clearSky(normalize(position)) * outdoors, max(edge, haze));
}
