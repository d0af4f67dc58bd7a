// Reading the sky: its map, and the sun, moon and stars on it.
#include "common.glsl"

/** See `sky-map.frag.glsl`. */
uniform sampler2D skyMap;

/** Sky maps hold the upper half of the sky as a disc. The rim is the horizon, which is given the most texels. */
vec2 toSkyMap(vec3 direction) {
  float radius = 1.0 - sqrt(saturate(direction.y));
  return 0.5 + 0.49 * radius * direction.xz / max(length(direction.xz), 1e-5);
}

vec3 fromSkyMap(vec2 uv) {
  vec2 place = (uv - 0.5) / 0.49;
  float height = square(1.0 - min(length(place), 1.0));
  return vec3(normalize(place + 1e-6) * sqrt(1.0 - height * height), height).xzy;
}

/** A map of 8 bits holds its colours as shares of `skyRange`. */
float skyMapUnit() { return FORWARD == 1 ? skyRange : 1.0; }

/** Below the horizon, this gives the horizon's colour. */
vec3 skyAbove(vec3 direction) { return textureLod(skyMap, toSkyMap(direction), 0.0).rgb * skyMapUnit(); }

vec3 skyColor(vec3 direction) {
  vec3 color = skyAbove(direction);
  // Below the horizon there is only haze. It loses the horizon's glow, or the glow would hang down in a pillar.
  float below = smoothstep(0.0, 0.3, -direction.y);
  if (below > 0.0) color = mix(color, skyAbove(vec3(0.0, 0.05, -1.0)) * 0.85, below);
  return color;
}

/** A direction in axes that turn with the sky: x toward the sun, z along the orbit's axis. */
vec3 toCelestial(vec3 direction) {
  return vec3(dot(direction, sunDirection), dot(direction, cross(orbitAxis, sunDirection)), dot(direction, orbitAxis));
}

const float SUN_RADIUS = 0.03;
const float MOON_RADIUS = 0.042;
const float MOON_TEXELS = 12.0;
const float STAR_CELLS = 70.0;

/** A disc of coarse texels, like everything else in the world, with darker seas. */
vec3 moon(vec2 place) {
  vec2 texel = floor(place * MOON_TEXELS * 0.5);
  if (length(texel + 0.5) > MOON_TEXELS * 0.5) return vec3(0.0);
  float seas = hash3(ivec3(floor((texel + texel.yx * 0.4) / 3.0), 3)).x * 0.7 + hash3(ivec3(texel, 7)).x * 0.3;
  return vec3(0.8, 0.88, 1.0) * (seas < 0.42 ? 0.42 : seas < 0.55 ? 0.62 : 0.8);
}

const float STAR_RADIUS = 0.075;
/** Square to the Milky Way's band, in celestial axes. */
const vec3 GALACTIC_POLE = vec3(0.3, 0.6, 0.7416);

/** From 0 outside its band to 1 along the middle. */
float milkyWay(vec3 celestial) { return MILKY_WAY == 1 ? exp(-square(dot(celestial, GALACTIC_POLE) * 4.5)) : 0.0; }

/** In cells. Never thinner than a pixel, or a star would flicker as the camera turns. */
float starRadius() { return max(STAR_RADIUS, STAR_CELLS / pictureRows()); }

/** At its middle. `traits` are three random numbers, and the first decides whether there is a star at all. */
vec3 starColor(vec3 traits, float band) {
  float brightness = step(traits.x, 0.16 + 0.35 * band) * (0.12 + 1.6 * pow(traits.y, 6.0)) * (0.8 + 0.2 * wave(0.45 * seconds + traits.z * 9.0));
  return mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), traits.z) * brightness * square(STAR_RADIUS / starRadius());
}

float starsSeen(vec3 direction) { return starlight * (isSunless() ? 1.0 : smoothstep(0.0, 0.25, direction.y)); }

/** The light of either disc, and in alpha the share of the pixel that it covers. */
vec4 sunOrMoon(vec3 celestial, float height) {
  if (isSunless()) return vec4(0.0);
  if (celestial.x > 0.0) {
    vec3 sunColor = mix(vec3(16.0, 3.6, 0.5), vec3(40.0, 35.0, 27.0), square(smoothstep(0.0, 0.55, height)));
    return vec4(sunColor, 1.0) * fadeOut(SUN_RADIUS * 0.85, SUN_RADIUS, length(celestial.yz));
  }
  vec3 face = moon(celestial.yz / MOON_RADIUS);
  return vec4(face * mix(0.4, 0.8, starlight), face.b > 0.0);
}

float aboveHorizon(vec3 direction) { return smoothstep(-0.004, 0.012, direction.y); }
