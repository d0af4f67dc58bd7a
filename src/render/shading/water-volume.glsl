// What water does to the light that passes through it.
#include "cloud-cover.glsl"
#include "surface.glsl"

/** For each block travelled. Red goes first, which leaves depths blue-green. */
const vec3 WATER_ABSORPTION = vec3(0.36, 0.12, 0.068);
/** The colour of endless water, under a light of 1. */
const vec3 WATER_SCATTER = vec3(0.004, 0.032, 0.054);

/** The light that deep water sends back. */
vec3 waterGlow(float skyLevel) {
  return WATER_SCATTER * (skyLightColor * 0.6 + lightColor * (0.12 + 0.4 * lightDirection.y)) * skyLevel;
}

vec3 passedByWater(float blocks) { return exp(-WATER_ABSORPTION * blocks); }

vec3 throughWater(vec3 color, float blocks, float skyLevel) { return mix(waterGlow(skyLevel), color, passedByWater(blocks)); }

/** Sky light loses a level for each block of water, so it tells the depth. */
float depthInWater(Surface surface) { return 15.0 * (1.0 - surface.light.a); }

/** Returns the share of light that gets down to a surface. Water scatters light well, so this takes the place of most of sky light's own fall. */
vec3 submerge(inout Surface surface) {
  vec3 dimming = passedByWater(depthInWater(surface) * 0.5);
  surface.light.a = sqrt(surface.light.a);
  return mix(dimming, vec3(1.0), max(maxOf(surface.light.rgb), surface.glow));
}

/** Eyes adjust to water's colour, so from within it seems clearer than from above. */
const float CLARITY = 0.5;
const vec3 LAVA_COLOR = vec3(1.5, 0.27, 0.02);
const float LAVA_EXTINCTION = 1.6;

/** For an eye in water or lava: the light that the fluid adds on the way to a position, and the share that it passes. */
vec3 fluidFog(vec3 position, out vec3 passed) {
  float range = length(position);
  if (int(eyeFluid) == FLUID_LAVA) {
    float clear = exp(-LAVA_EXTINCTION * (range + 0.3));
    passed = vec3(1.0, 0.5, 0.2) * clear;
    return LAVA_COLOR * (1.0 - clear);
  }
  // The glow is brighter toward the surface, and it hides the end of the loaded world.
  float brightness = sqrt(eyeSkyLight) * (2.3 + 1.5 * position.y / range);
  passed = passedByWater((range + 1.5) * CLARITY + 100.0 * smoothstep(0.6, 1.0, range / min(fogEnd, nearEnd)));
  return waterGlow(brightness) * (1.0 - passed);
}

/** The net of light that ripples focus, about 1 on average. It follows the light's slant down through the water. */
float caustics(vec3 world, float blur) {
  vec2 place = world.xz + lightDirection.xz * (seaLevel - world.y) * 0.6;
  vec2 bend = textureLod(patterns, place / 16.0 + seconds * vec2(0.02, -0.01), 2.0).gb * 0.02;
  float first = textureLod(patterns, place / 10.0 + bend + seconds * vec2(0.02, 0.01), blur).a;
  float second = textureLod(patterns, place.yx / 12.5 - bend - seconds * vec2(0.01, 0.02), blur).a;
  return 0.55 + 1.3 * (first + second) + 3.0 * first * second;
}
