// How much of the sunlight that crosses air, or water, is scattered toward the eye.
#include "shadow-space.glsl"
#include "water-volume.glsl"

const float REACH_IN_AIR = 150.0;
const float REACH_IN_WATER = 18.0;
const float NOON_STRENGTH = 0.003;
const float DAWN_STRENGTH = 0.016;
const float WATER_STRENGTH = 0.016;
/** A room's air is dustier, and shows its beams from every side. Only the nearest count, or all would blend into a veil. */
const float REACH_INDOORS = 34.0;
const float INDOOR_STRENGTH = 0.26;
const float DUST_TILE_BLOCKS = 25.0;

/** About 1 on average. It is the same all along the light, so that even a wide beam is drawn in streaks. */
float dustAt(vec3 position) {
  vec2 across = toLightAxes(position).xy + travelAcrossLight;
  return 5.0 * smoothstep(0.5, 0.66, textureLod(patterns, across / DUST_TILE_BLOCKS, 0.0).r);
}

const vec3 WATER_TINT = vec3(0.125, 0.875, 1.0);

vec3 beamColor() { return lightColor * (int(eyeFluid) == FLUID_WATER ? WATER_TINT : sqrt(lightColor / max(maxOf(lightColor), 1e-4))); }

struct Beams {
  /** The part of the line of sight that counts, and its share of the longest that could. */
  vec3 ray;
  float share;
  /** What it gives if all of it is lit. */
  float strength;
  float indoors;
};

/** `isReachedBySky` is 0 in a cave and 1 in a room with a window. */
Beams beamsToward(vec3 end, float isReachedBySky) {
  bool inWater = int(eyeFluid) == FLUID_WATER;
  float indoors = isReachedBySky * square(1.0 - eyeSkyLight);
  float reach = inWater ? REACH_IN_WATER : min(mix(REACH_IN_AIR, REACH_INDOORS, indoors), min(fogEnd, nearEnd) * 0.7);
  float share = min(length(end) / reach, 1.0);
  // Side-on, lit air would only veil the picture.
  float phase = max(scatteringPhase(dot(normalize(end), lightDirection), 0.58) - (inWater ? 0.0 : 0.45), 0.0);
  float strength = (inWater ? WATER_STRENGTH : mix(DAWN_STRENGTH, NOON_STRENGTH, smoothstep(0.5, 1.0, daylight))) * phase * smoothstep(0.0, 0.3, eyeSkyLight);
  strength += indoors * INDOOR_STRENGTH * scatteringPhase(dot(normalize(end), lightDirection), 0.25);
  // Deep down, the rock that hides a low sun lies beyond the shadow map. A high sun may still shine in through a skylight.
  if (!inWater) strength *= max(1.0 - buried, smoothstep(0.45, 0.7, lightDirection.y));
  // The square root lets a short stretch of lit air, as between trees, still show.
  return Beams(normalize(end) * share * reach, share, strength * sqrt(share) * smoothstep(0.0, 0.1, share), indoors);
}

/** The weight of the lit air at a share of the way along. */
float beamDensity(Beams beams, float along) {
  vec3 point = beams.ray * along;
  if (int(eyeFluid) == FLUID_WATER) return square(caustics(toWrappedWorld(point) * 0.25, 2.0)) * 0.6;
  return beams.indoors > 0.0 ? mix(1.0, dustAt(point) * square(1.0 - along * beams.share), beams.indoors) : 1.0;
}
