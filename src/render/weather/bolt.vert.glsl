// A bolt of lightning: a trunk and its branches, each a chain of quads, and one last quad for the glow in the clouds.
#include "airborne.glsl"

/** Above and below the eye, though from high up it reaches further down. The land hides whatever lies under it. */
const float BOLT_TOP = 150.0;
const float BOLT_BOTTOM = -70.0;
const float BOLT_HALF_WIDTH = 1.7;
const float GLOW_RADIUS = 260.0;
const vec3 BOLT_COLOR = vec3(0.9, 0.92, 1.0);

/** How far a limb has strayed at a joint. Each octave is straight between its random points, which makes sharp kinks. */
vec3 stray(int limb, int joint) {
  vec3 sum = vec3(0.0);
  for (int octave = 0; octave < 5; octave++) {
    ivec3 knot = ivec3(joint >> octave, limb * 8 + octave, int(lightningBolt.z));
    float share = float(joint & ((1 << octave) - 1)) / float(1 << octave);
    sum += (mix(hash3(knot), hash3(knot + ivec3(1, 0, 0)), share) - 0.5) * exp2(0.88 * float(octave));
  }
  return sum * vec3(2.9, 1.2, 2.9);
}

/** Where the world ends sooner, a smaller bolt stands nearer, so that there is land for it to strike. */
float boltScale() { return min(1.0, 0.8 * max(fogEnd, 48.0) / length(lightningBolt.xy)); }

vec3 onTrunk(int joint) {
  float bottom = clamp(1.2 * (seaLevel - eyeInWorld.y) / boltScale(), 4.0 * BOLT_BOTTOM, BOLT_BOTTOM);
  return vec3(0.0, mix(BOLT_TOP, bottom, float(joint) / float(BOLT_JOINTS)), 0.0) + stray(0, joint);
}

/** Limb 0 is the trunk. */
vec3 onLimb(int limb, int joint) {
  if (limb == 0) return onTrunk(joint);
  vec3 chance = hash3(ivec3(limb, -1, int(lightningBolt.z)));
  vec3 reach = vec3(cos(TAU * chance.y), -1.3, sin(TAU * chance.y)) * mix(18.0, 52.0, chance.z);
  return onTrunk(int(mix(0.08, 0.5, chance.x) * float(BOLT_JOINTS))) + reach * float(joint) / float(BOLT_JOINTS) + 0.45 * (stray(limb, joint) - stray(limb, 0));
}

void main() {
  int limb = (gl_VertexID >> 2) / BOLT_JOINTS;
  int joint = (gl_VertexID >> 2) % BOLT_JOINTS;
  float scale = boltScale();
  vec3 foot = vec3(lightningBolt.x, 0.0, lightningBolt.y);
  float brightness = lightningBolt.w * smoothstep(0.0, 0.3, max(eyeSkyLight, step(seaLevel, eyeInWorld.y)));
  fromMiddle = quadCorner(gl_VertexID) * 2.0 - 1.0;
  gl_Position = NOWHERE;

  if (limb == BOLT_LIMBS) {
    vec3 toGlow = foot + onTrunk(BOLT_JOINTS / 12);
    vec3 right = normalize(vec3(-toGlow.z, 0.0, toGlow.x));
    vec3 corner = toGlow + (right * fromMiddle.x + normalize(cross(right, toGlow)) * fromMiddle.y * 0.7) * GLOW_RADIUS;
    airborne = vec4(BOLT_COLOR * vec3(0.85, 0.88, 1.0), 0.75 * brightness);
    shapeAgeChance = vec3(SHAPE_GLOW, 0.0, 0.0);
    placeCorner(toClip(corner * scale), vec2(0.0));
    return;
  }
  vec3 start = onLimb(limb, joint);
  vec4 from = toClip((foot + start) * scale);
  vec4 to = toClip((foot + onLimb(limb, joint + 1)) * scale);
  if (min(from.w, to.w) < 1.0) return;
  float progress = (float(joint) + 0.5 + 0.5 * fromMiddle.y) / float(BOLT_JOINTS);
  float strength = limb == 0 ? 2.2 * smoothstep(0.0, 0.14, progress) * fadeOut(0.85, 1.0, progress) : 1.0 - progress;
  float halfWidth = BOLT_HALF_WIDTH * (limb == 0 ? 1.0 : 0.45) * scale * pixelsPerBlock() / from.w;
  airborne = vec4(BOLT_COLOR, strength * brightness);
  shapeAgeChance = vec3(SHAPE_BOLT, 0.0, 0.0);
  placeBand(from, to, fromMiddle, max(halfWidth, 2.5), 0.0);
}
