// How much sunlit air, or water, each pixel looks through. Marched through the shadow map at half size.
#include "indoors.glsl"
#include "shadow-color.glsl"
#include "water-volume.glsl"

uniform sampler2D sceneDepth;

in vec2 screenUv;
/** The share of direct light that is scattered toward the eye, and the depth that it was marched to. */
out vec4 shafts;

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

void main() {
  float depth = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy) * 2, 0).r;
  vec3 end = positionAt(screenUv, depth);
  bool inWater = int(eyeFluid) == FLUID_WATER;
  float indoors = eyeIsReachedBySky() * square(1.0 - eyeSkyLight);
  float reach = inWater ? REACH_IN_WATER : min(mix(REACH_IN_AIR, REACH_INDOORS, indoors), min(fogEnd, nearEnd) * 0.7);
  float share = min(length(end) / reach, 1.0);
  vec3 ray = normalize(end) * share * reach;

  // Side-on, lit air would only veil the picture.
  float phase = max(scatteringPhase(dot(normalize(end), lightDirection), 0.58) - (inWater ? 0.0 : 0.45), 0.0);
  float strength = (inWater ? WATER_STRENGTH : mix(DAWN_STRENGTH, NOON_STRENGTH, smoothstep(0.5, 1.0, daylight))) * phase * smoothstep(0.0, 0.3, eyeSkyLight);
  strength += indoors * INDOOR_STRENGTH * scatteringPhase(dot(normalize(end), lightDirection), 0.25);

  float dither = pixelNoise(gl_FragCoord.xy);
  vec3 lit = vec3(0.0);
  if (strength > 0.0) {
    for (int index = 0; index < SHAFT_STEPS; index++) {
      float along = (float(index) + dither) / float(SHAFT_STEPS);
      vec3 point = ray * along;
      float shadow = shadowInAir(point);
      if (shadow * indoors > 0.0) shadow *= mix(1.0, dustAt(point) * square(1.0 - along * share), indoors);
      if (shadow > 0.0) lit += shadow * sqrt(shadowColorAt(point)) * (inWater ? square(caustics(toWrappedWorld(point) * 0.25, 2.0)) * 0.6 : 1.0);
    }
  }
  // The square root lets a short stretch of lit air, as between trees, still show.
  shafts = vec4(strength * lit / float(SHAFT_STEPS) * sqrt(share) * smoothstep(0.0, 0.1, share), linearDepth(depth));
}
