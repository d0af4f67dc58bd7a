// The sky is a function of direction, so the background, the fog and the water's reflections all agree.

// Of the sun, or at night the moon. It fades out at the horizon, where one takes over from the other.
vec3 directLight() {
  vec3 sun = mix(vec3(2.3, 2.1, 1.75), vec3(2.6, 1.15, 0.4), dusk);
  vec3 color = directionInWorld(sunPosition).y > 0.0 ? sun : vec3(0.07, 0.1, 0.18);
  return color * smoothstep(0.0, 0.08, directionInWorld(shadowLightPosition).y) * (1.0 - 0.9 * rainStrength);
}

vec3 ambientLight() {
  vec3 day = mix(vec3(0.5, 0.62, 0.85), vec3(0.62, 0.48, 0.6), dusk);
  return mix(vec3(0.035, 0.05, 0.1), day, daylight * daylight);
}

vec3 clearSky(vec3 direction) {
  float sunward = dot(direction, directionInWorld(sunPosition)) * 0.5 + 0.5;
  vec3 zenith = mix(vec3(0.002, 0.004, 0.014), vec3(0.1, 0.3, 0.95), daylight * daylight);
  vec3 horizon = mix(vec3(0.01, 0.018, 0.04), vec3(0.7, 0.95, 1.35), daylight * daylight);
  horizon = mix(horizon, vec3(1.9, 0.62, 0.16), dusk * (0.12 + 0.88 * pow(sunward, 4.0)));
  vec3 color = mix(zenith, horizon, exp(-4.5 * max(direction.y, 0.0)));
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
  if (CLOUD_COVER == 0.0 || direction.y <= 0.0) return behind;
  vec2 point = direction.xz / (direction.y + 0.1) * 1.8 + vec2(frameTimeCounter * 0.015, 0.0);
  float noise = 0.0;
  for (float scale = 1.0; scale < 10.0; scale *= 2.1) noise += valueNoise(point * scale + scale) * 0.54 / scale;
  float thickness = noise - (0.78 - 0.55 * max(CLOUD_COVER, rainStrength));
  // Light gets through the thin edges, and less of it through the middle.
  vec3 color = ambientLight() * 0.9 + directLight() * mix(0.6, 0.2, smoothstep(0.0, 0.3, thickness));
  return mix(behind, color, smoothstep(0.0, 0.16, thickness) * smoothstep(0.0, 0.2, direction.y));
}

// A light haze, which closes in where the terrain ends. Under ground there is no sky to light it.
vec3 withFog(vec3 color, vec3 position) {
  float edge = smoothstep(0.7, 1.0, length(position.xz) / far);
  float haze = 1.0 - exp(-length(position) * (0.0009 + 0.008 * rainStrength));
  return mix(color, clearSky(normalize(position)) * outdoors, max(edge, haze));
}
