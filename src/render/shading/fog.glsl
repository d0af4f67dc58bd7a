#include "sky.glsl"

#if CLOUDS
/** See `clouds.frag.glsl`. */
uniform sampler2D cloudView;

vec4 cloudsAt(vec2 uv) {
  // The noise of the half-size march is averaged away by TAA, or else by four bilinear taps.
  if (HAS_TAA == 1) return textureLod(cloudView, uv, 0.0);
  vec2 reach = 1.0 / renderSize;
  vec4 sum = textureLod(cloudView, uv + reach, 0.0) + textureLod(cloudView, uv - reach, 0.0);
  return 0.25 * (sum + textureLod(cloudView, uv + vec2(reach.x, -reach.y), 0.0) + textureLod(cloudView, uv - vec2(reach.x, -reach.y), 0.0));
}
#else
vec4 cloudsAt(vec2 uv) { return vec4(0.0); }
#endif

const float EDGE_FOG_START = 0.76;
/** Far out, haze grows more slowly, so that range stands behind range for kilometres. */
const float HAZE_EASING = 1.5;
/** Haze starts this far before what an orbiting camera looks at, so that a build is as clear from afar. */
const float HAZE_BEFORE_FOCUS = 30.0;
/** A showroom has no edge. Its floor melts into the sky over about this many times the build's size, and some blocks more. */
const vec2 FLOOR_REACH = vec2(7.0, 80.0);

/** 1 where a ray can be in the open as it leaves the loaded world, and 0 where it is still underground, and so black. */
float openAir(vec3 direction) {
  if (isSunless()) return 1.0;
  vec3 run = direction / max(length(direction.xz), 1e-3);
  float ground = dot(mix(rimLevels.zw, rimLevels.xy, greaterThan(run.xz, vec2(0.0))), run.xz * run.xz);
  return max(smoothstep(0.0, 0.5, eyeSkyLight), smoothstep(-12.0, 0.0, eyeInWorld.y + max(run.y, 0.0) * min(fogEnd, nearEnd) - ground));
}

/** All that depends on a ray's direction alone. */
struct Air {
  vec3 sky;
  /** See `openAir`. */
  float openness;
  vec3 haze;
  /** The share of the world's radius at which terrain starts to melt into the sky. */
  float edgeStart;
};

Air airToward(vec3 direction) {
  // The horizon's glow comes from air far beyond any terrain, and would shine through a mountain.
  vec3 lifted = normalize(vec3(direction.x, max(direction.y, 0.0) + 0.22, direction.z));
  // Seen from above, the band is not foreshortened, and must be wider or it would read as the rim of a disc.
  float edgeStart = EDGE_FOG_START - 0.26 * smoothstep(0.1, 0.4, -direction.y);
  return Air(skyColor(direction), openAir(direction), skyAbove(lifted), edgeStart);
}

#if FORWARD
Air airAt(vec3 direction, vec2 uv) { return airToward(direction); }
#else
/** See `air.frag.glsl`. */
uniform sampler2D skyView;
uniform sampler2D hazeView;

Air airAt(vec3 direction, vec2 uv) {
  vec4 sky = textureLod(skyView, uv, 0.0);
  vec4 haze = textureLod(hazeView, uv, 0.0);
  return Air(sky.rgb, sky.a, haze.rgb, haze.a);
}
#endif

/** What lies behind all terrain, but for the sun, moon and stars. */
vec3 backdrop(Air air, vec2 uv) {
  vec4 clouds = cloudsAt(uv);
  return (air.sky * (1.0 - clouds.a) + clouds.rgb) * air.openness + caveGlow;
}

/** The mean density of air, thinning with height, between the eye and a position. */
float airDensity(vec3 position) {
  vec2 roots = exp(max(eyeInWorld.y - hazeFloor + vec2(0.0, position.y), 0.0) * (-0.5 * hazeFalloff));
  return (dot(roots, roots) + 4.0 * roots.x * roots.y) / 6.0;
}

/** Fog between the eye and a position: its light, and in alpha the share of the surface that it hides. */
vec4 fogAt(vec3 position, vec2 uv, float skyLevel) {
#if FOG
  float range = length(position);
  Air air = airAt(position / range, uv);
  // It grows faster than the distance, so that what is near keeps all its contrast.
  float hazed = max(range - max(focusRange - HAZE_BEFORE_FOCUS, 0.0), 0.0) * hazeFactor;
  float depth = hazed * (evenHaze + lowHaze * airDensity(position));
  float haze = 1.0 - exp(-depth * sqrt(depth) / (isSunless() ? 1.0 : 1.0 + depth * HAZE_EASING));
  // In a cave, little of the air before a daylit surface is itself in daylight.
  float daylit = max(skyLevel, eyeSkyLight) * (1.0 - 0.7 * underground);
  vec4 fog = vec4(air.haze * (isSunless() ? 1.0 : 1.15 * daylit) + caveGlow, 1.0) * haze;
  // A cave's wall is never in the open. Near terrain that the sky lights always is, even if a hill stands behind it.
  float across = distance(position.xz, focusPosition.xz);
  air.openness = mix(air.openness * (1.0 - underground), across < nearEnd ? 1.0 : air.openness, skyLevel);
  // Far terrain has no caves, so underground the world ends with near terrain.
  float end = mix(min(fogEnd, nearEnd), fogEnd, square(air.openness));
  float edge = square(smoothstep(air.edgeStart, 1.0, across / end));
  if (IS_SHOWROOM == 1) edge = 1.0 - exp(-square(hazed / (subjectRadius * FLOOR_REACH.x + FLOOR_REACH.y)));
  if (HAS_NO_GROUND == 1) edge = 0.0;
  // The world ends in exactly what is behind it, clouds and all, so that it has no outline.
  return edge > 0.0 ? mix(fog, vec4(backdrop(air, uv), 1.0), edge) : fog;
#else
  return vec4(0.0);
#endif
}

/** A translucent surface's premultiplied light, and its change to what shows through it, as seen through fog. */
vec4 underFog(vec4 color, vec3 refraction, vec4 fog) {
  return vec4((color.rgb + refraction * (1.0 - color.a)) * (1.0 - fog.a) + fog.rgb * color.a, color.a);
}
