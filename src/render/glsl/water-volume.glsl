// What water does to the light that passes through it.
#include "cloud-cover.glsl"

/** For each block travelled. Red goes first, which leaves depths blue-green. */
const vec3 WATER_ABSORPTION = vec3(0.36, 0.12, 0.068);
/** The colour of endless water, under a light of 1. */
const vec3 WATER_SCATTER = vec3(0.004, 0.032, 0.054);

/** The light that deep water sends back. */
vec3 waterGlow(float skyLevel) {
  return WATER_SCATTER * (skyLightColor * 0.6 + lightColor * (0.12 + 0.4 * lightDirection.y)) * skyLevel;
}

vec3 throughWater(vec3 color, float blocks, float skyLevel) {
  return mix(waterGlow(skyLevel), color, exp(-WATER_ABSORPTION * blocks));
}

/** The net of light that ripples focus, about 1 on average. It follows the light's slant down through the water. */
float caustics(vec3 world, float blur) {
  vec2 place = world.xz + lightDirection.xz * (seaLevel - world.y) * 0.6;
  vec2 bend = textureLod(patterns, place / 16.0 + seconds * vec2(0.02, -0.01), 2.0).gb * 0.02;
  float first = textureLod(patterns, place / 10.0 + bend + seconds * vec2(0.02, 0.01), blur).a;
  float second = textureLod(patterns, place.yx / 12.5 - bend - seconds * vec2(0.01, 0.02), blur).a;
  return 0.55 + 1.3 * (first + second) + 3.0 * first * second;
}
