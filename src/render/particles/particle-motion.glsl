// Where a particle is at any moment, in its area's box. Nothing is kept from frame to frame.
#include "common.glsl"
#include "generated/particle-records"

/** How far the wind takes what falls, along x and z, for each block of its fall. */
const vec2 WIND_DRIFT = vec2(0.5, 0.2);
const float SWAY_BLOCKS = 0.24;

struct Particle {
  Look look;
  Area area;
  int index;
  /** Random numbers of its own, and of its area's. */
  vec3 traits;
  vec3 areaTraits;
};

vec3 chanceOf(Particle particle, int use) { return hash3(ivec3(particle.area.seed, particle.index, use)); }

/** The share of a cycle that has passed, `ahead` seconds from now. A whole number of cycles fit the clock's period, so that nothing jumps as it wraps. */
float cyclesAt(float rate, float ahead) {
  const float PERIOD = float(CLOCK_PERIOD_SECONDS);
  return fract(round(rate * PERIOD) / PERIOD * seconds) + rate * ahead;
}

float swing(float rate, float phase, float ahead) { return wave(cyclesAt(rate, ahead) + phase); }

/** Half the box, less the particle's own reach. */
vec3 roomFor(Particle particle) { return max(0.5 * particle.area.size - 0.55 * particle.look.size, 0.0); }

/** For `fall` and `rise`: the place from the box's middle, and in w how much of it shows. */
vec4 crossing(Particle particle) {
  vec3 room = roomFor(particle);
  float height = particle.area.size.y;
  float count = max(round(float(CLOCK_PERIOD_SECONDS) * particle.look.speed * mix(0.75, 1.25, particle.traits.x) / height), 1.0);
  float crossings = count * seconds / float(CLOCK_PERIOD_SECONDS) + particle.traits.y;
  float share = fract(crossings);
  // Each crossing starts somewhere new.
  vec3 start = chanceOf(particle, 16 + int(mod(crossings, count)));
  vec2 sway = min(room.xz, SWAY_BLOCKS);
  vec2 span = 2.0 * (room.xz - sway);
  vec2 drift = min(WIND_DRIFT * height, max(particle.area.size.xz - 1.0, 0.0));
  drift = min(drift, span);
  // It swings like a pendulum, and hangs for a moment at each end of the swing.
  float swung = cyclesAt(mix(0.35, 0.6, particle.traits.z), 0.0) + start.z;
  vec2 across = vec2(wave(start.z * 7.0), wave(start.z * 7.0 + 0.25));
  vec2 level = (span - drift) * start.xy + drift * share * mix(0.5, 1.0, start.y) - 0.5 * span + sway * across * wave(swung);
  float shown = smoothstep(0.0, 0.3, min(share, 1.0 - share) * height);
  float travelled = room.y * (2.0 * share - 1.0) + 0.08 * shown * wave(2.0 * swung + 0.25);
  return vec4(level.x, int(particle.look.motion) == MOTION_RISE ? travelled : -travelled, level.y, shown);
}

/** Two sines on each axis, of unrelated rates, so that the path never repeats. */
vec3 wandering(Particle particle, float ahead) {
  vec3 room = roomFor(particle);
  vec3 rates = particle.look.speed * vec3(0.8, 0.35, 0.8) / (TAU * max(room, 0.3)) * mix(vec3(0.6), vec3(1.2), chanceOf(particle, 1));
  vec3 phases = chanceOf(particle, 2);
  vec3 place;
  for (int axis = 0; axis < 3; axis++)
    place[axis] = 0.75 * swing(rates[axis], phases[axis], ahead) + 0.25 * swing(rates[axis] * 2.7, phases[axis] * 13.0, ahead);
  return place * room;
}

/** All follow one path round the box, each a little behind and aside. The path's loops swell and shrink, and so does the flock. */
vec3 wheeling(Particle particle, float ahead) {
  vec3 room = roomFor(particle);
  vec3 whole = particle.areaTraits;
  float lap = particle.look.speed / (TAU * 0.62 * max(0.5 * (room.x + room.z), 0.3));
  float scatter = particle.look.scatter;
  float own = ahead - particle.traits.x * scatter / lap;
  vec2 radii = 0.62 + 0.18 * vec2(swing(lap * 0.37, whole.x, own), swing(lap * 0.59, whole.y, own));
  vec2 circle = vec2(swing(lap, whole.z, own), swing(lap, whole.z + (whole.x < 0.5 ? 0.25 : 0.75), own)) * radii;
  vec3 path = vec3(circle.x, 0.3 * (swing(lap * 0.71, whole.y, own) + swing(lap * 1.63, whole.x, own)), circle.y);
  vec3 phases = chanceOf(particle, 2);
  vec3 rates = lap * mix(vec3(0.5), vec3(1.5), chanceOf(particle, 1));
  vec3 aside = vec3(swing(rates.x, phases.x, ahead), swing(rates.y, phases.y, ahead), swing(rates.z, phases.z, ahead));
  return (path + aside * vec3(0.2, 0.4, 0.2) * (0.75 + 0.25 * swing(lap * 1.3, whole.z, ahead))) * room;
}

/** As `crossing`, for any motion. Only what flies knows where it will be `ahead` seconds from now. */
vec4 placeOf(Particle particle, float ahead) {
  int motion = int(particle.look.motion);
  if (motion == MOTION_WANDER) return vec4(wandering(particle, ahead), 1.0);
  return motion == MOTION_FLOCK ? vec4(wheeling(particle, ahead), 1.0) : crossing(particle);
}
