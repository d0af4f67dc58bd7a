// Where light comes from: the sky, the sun and lamps.
#include "cloud-cover.glsl"
#include "light-model.glsl"
#include "random.glsl"
#include "scene-tables.glsl"
#include "sky.glsl"

/** Its radius, as an angle. It is half as large again as the real sun's. */
const float SUN_SPREAD = 0.007;
/** A lamp lights what faces it from so many blocks as brightly as block light of its own level would. */
const float FLAME_STRENGTH_BLOCKS = 2.3;
const float BLOCK_STRENGTH_BLOCKS = 1.9;
/** No light is a point. Nothing counts as nearer to one than the root of this, or what touches it would burn out. */
const float LAMP_SOFTNESS = 1.5;
const int LAMP_CANDIDATES = 6;

/**
 * What a scattered ray brings from the sky. On open ground it adds up to the real-time look's sky light, so that the two
 * agree where they meet. Under a full overcast it is the same in every direction.
 */
vec3 environmentLight(vec3 direction) {
  vec3 even = skyLightColor * SKY_LIGHT_STRENGTH;
  if (isSunless()) return even;
  vec3 clear = mix(even * (1.6 - 0.9 * saturate(direction.y)), skyAbove(direction) * 1.2, 0.3);
  return mix(direction.y < 0.0 ? even * 0.25 + lightColor * GROUND_BOUNCE * lightDirection.y : clear, even, overcast);
}

vec3 towardSun(vec2 chance) { return normalize(aroundAxis(lightDirection, vec3(inUnitDisc(chance) * SUN_SPREAD, 1.0))); }

struct LampSample {
  vec3 direction;
  float reach;
  /** On a surface that faces it, divided by the chance that it was chosen. */
  vec3 light;
};

float lampFalloff(float squaredRange) {
  return saturate(1.0 - square(squaredRange / square(float(LAMP_REACH_BLOCKS)))) / max(squaredRange, LAMP_SOFTNESS);
}

/** Draws a few of the lamps round a cell, and keeps one by how much light it would give: resampled importance sampling. */
LampSample sampleLamp(ivec3 cell, vec3 place, vec3 normal) {
  LampSample chosen = LampSample(normal, 0.0, vec3(0.0));
  uint slots = brickLamps(brickAt(cell));
  if (slots == 0u) return chosen;
  float count = float(wordAt(slots).x);
  float shift = random();
  float total = 0.0;
  float keptWorth = 1.0;
  int kept = 0;
  for (int index = 0; index < LAMP_CANDIDATES; index++) {
    uvec4 slot = wordAt(slots + 1u + uint(min((float(index) + shift) / float(LAMP_CANDIDATES) * count, count - 1.0)));
    TracedLamp lamp = readTracedLamp(tracedFloats, int(lampSlotLamp(slot)));
    vec3 toLamp = lamp.middle - place;
    float squaredRange = dot(toLamp, toLamp);
    float worth = lamp.power * lampFalloff(squaredRange) * saturate((dot(toLamp, normal) + 0.5) * inversesqrt(max(squaredRange, 0.25)));
    float weight = worth * count / float(lampSlotCopies(slot));
    total += weight;
    if (random() * total >= weight) continue;
    kept = int(lampSlotLamp(slot));
    keptWorth = worth;
  }
  if (total == 0.0) return chosen;

  TracedLamp lamp = readTracedLamp(tracedFloats, kept);
  vec3 toLamp = lamp.middle + (vec3(random2(), random()) - 0.5) * lamp.size - place;
  chosen.direction = normalize(toLamp);
  chosen.reach = length(toLamp);
  float strength = square(lamp.size < 0.5 ? FLAME_STRENGTH_BLOCKS : BLOCK_STRENGTH_BLOCKS);
  chosen.light = blockLight(lamp.levels) * (strength * lampFalloff(dot(toLamp, toLamp)) * total / (float(LAMP_CANDIDATES) * keptWorth));
  return chosen;
}
