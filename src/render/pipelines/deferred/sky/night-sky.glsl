// What glows behind the clouds at night, besides the moon and the stars.
#include "cloud-cover.glsl"
#include "sky.glsl"

/** Toward the galaxy's middle, in celestial axes. It lies in the band, and is highest about midnight. */
const vec3 GALACTIC_CORE = normalize(cross(GALACTIC_POLE, vec3(0.0, 1.0, -0.35)));

/** Clouds of stars that swell and warm toward the core, split by lanes of dust. */
vec3 milkyWayLight(vec3 direction) {
  if (MILKY_WAY == 0 || starsSeen(direction) == 0.0) return vec3(0.0);
  vec3 celestial = toCelestial(direction);
  float along = atan(dot(celestial, cross(GALACTIC_POLE, GALACTIC_CORE)), dot(celestial, GALACTIC_CORE));
  vec2 place = vec2(along, dot(celestial, GALACTIC_POLE) * 1.6) / TAU;
  float coarse = textureLod(patterns, place * 2.0, 0.0).r - 0.5;
  float fine = textureLod(patterns, place * 7.0, 0.0).r - 0.5;
  float core = exp(-along * along * 1.6);
  float across = place.y * (34.0 - 12.0 * core) + coarse * 0.9;
  float glow = exp(-across * across) * (1.0 + 1.6 * fine) * (0.7 + 1.5 * core);
  float dust = exp(-square(across * 2.4 + coarse * 3.0 + fine * 3.0 - 0.3)) * saturate(0.75 + 2.0 * fine);
  return mix(vec3(0.012, 0.015, 0.022), vec3(0.026, 0.021, 0.017), core * saturate(glow * 0.6)) * glow * (1.0 - dust) * starsSeen(direction);
}

const int AURORA_LAYERS = 14;

/** Curtains that hang from east to west in the north. A ray takes a slice of them at each of several heights. */
vec3 auroraLight(vec3 direction, float dither) {
  if (auroraStrength == 0.0 || direction.y <= 0.0) return vec3(0.0);
  vec2 lowest = direction.xz / (direction.y + 0.12);
  vec3 light = vec3(0.0);
  for (int layer = 0; layer < AURORA_LAYERS; layer++) {
    float height = square((float(layer) + dither) / float(AURORA_LAYERS));
    vec2 place = lowest * (1.0 + 1.1 * height);
    float fold = place.y + 0.3 * place.x + 0.55 * wave(place.x * 0.13 + place.y * 0.1 + seconds * 0.01) + 0.17 * wave(place.x * 0.41 - place.y * 0.23 - seconds * 0.02);
    float curtain = exp(-square((fract(fold * 0.55) - 0.5) * 17.0)) * fadeOut(1.5, 3.2, abs(fold + 1.8));
    float rays = textureLod(patterns, vec2(place.x * 0.4, floor(fold * 0.55) * 0.3 + seconds * 0.01), 0.0).r;
    light += mix(vec3(0.03, 1.0, 0.3), vec3(0.75, 0.1, 0.8), smoothstep(0.1, 0.7, height)) * curtain * (0.25 + 0.75 * square(square(rays * 1.9))) * (1.0 - height);
  }
  return light * (0.5 / float(AURORA_LAYERS)) * auroraStrength * smoothstep(0.02, 0.22, direction.y);
}
