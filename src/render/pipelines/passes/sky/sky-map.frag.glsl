// The sky's colour in every direction: single scattering by air (Rayleigh) and dust (Mie), less what ozone absorbs.
// Lengths are kilometres, and the coefficients are the Earth's.
#include "sky.glsl"

in vec2 screenUv;
out vec4 color;

const float PLANET_RADIUS = 6360.0;
const float ATMOSPHERE_HEIGHT = 70.0;
const float EYE_HEIGHT = 0.6;
const float AIR_HEIGHT = 8.0;
const float DUST_HEIGHT = 1.2;
const vec3 AIR_SCATTER = vec3(5.8, 13.5, 33.1) * 1e-3;
const float DUST_SCATTER = 4e-3;
/** Taken to thin with height as the air does. It is what keeps twilight blue overhead. */
const vec3 OZONE = vec3(1.75, 3.9, 0.2) * 1e-3;
/** The land is lit far more brightly at dusk than it really is, and the sky must keep up with it. */
const float LOW_SUN_STRENGTH = 3.3;
const float HIGH_SUN_STRENGTH = 2.2;
const int STEPS = 14;

const vec3 NIGHT_ZENITH = vec3(0.0035, 0.007, 0.021);
const vec3 NIGHT_HORIZON = vec3(0.012, 0.023, 0.048);

/** The depth of a gas from a point out to space, in kilometres at ground density: Chapman's function, approximated. */
float depthToSpace(float height, float cosZenith, float scaleHeight) {
  float radius = (PLANET_RADIUS + height) / scaleHeight;
  float sideways = sqrt(0.5 * PI * radius);
  float upward = scaleHeight * exp(-height / scaleHeight) * sideways / ((sideways - 1.0) * abs(cosZenith) + 1.0);
  if (cosZenith >= 0.0) return upward;
  // A ray that dips is a whole level ray through its lowest point, less the half that lies behind.
  float lowest = radius * sqrt(1.0 - cosZenith * cosZenith);
  return 2.0 * scaleHeight * sqrt(0.5 * PI * lowest) * exp(min(PLANET_RADIUS / scaleHeight - lowest, 20.0)) - upward;
}

vec3 sunlightAt(float height, float cosZenith) {
  return exp(-(AIR_SCATTER + OZONE) * depthToSpace(height, cosZenith, AIR_HEIGHT) - DUST_SCATTER * depthToSpace(height, cosZenith, DUST_HEIGHT));
}

/** A real sunset's colours last a few degrees of the sun's path, which here is a second or two. This draws them out. */
vec3 lingeringSun() {
  float height = sunDirection.y * mix(0.3, 1.0, smoothstep(0.0, 0.45, sunDirection.y));
  return vec3(normalize(sunDirection.xz) * sqrt(1.0 - height * height), height).xzy;
}

vec3 scatteredLight(vec3 direction) {
  vec3 eye = vec3(0.0, PLANET_RADIUS + EYE_HEIGHT, 0.0);
  float along = eye.y * direction.y;
  float reach = sqrt(along * along + square(PLANET_RADIUS + ATMOSPHERE_HEIGHT) - square(eye.y)) - along;
  vec3 sun = lingeringSun();
  float toSun = dot(direction, sunDirection);
  float airPhase = 0.75 * (1.0 + toSun * toSun);
  float dustPhase = scatteringPhase(toSun, 0.78);
  // Light that has scattered before comes from the whole sky. Without it the horizon is yellow, and twilight black.
  vec3 secondLight = vec3(0.036, 0.046, 0.085) * smoothstep(0.02, 0.36, daylight) + vec3(0.085, 0.16, 0.32) * smoothstep(0.33, 0.9, daylight);

  vec3 light = vec3(0.0);
  vec3 clear = vec3(1.0);
  for (int index = 0; index < STEPS; index++) {
    // Steps lengthen with distance, as the air thins.
    vec2 span = vec2(index, index + 1) / float(STEPS);
    span *= span * reach;
    vec3 point = eye + direction * 0.5 * (span.x + span.y);
    float height = length(point) - PLANET_RADIUS;
    vec3 air = AIR_SCATTER * exp(-height / AIR_HEIGHT);
    float dust = DUST_SCATTER * exp(-height / DUST_HEIGHT);
    vec3 extinction = air + OZONE * exp(-height / AIR_HEIGHT) + dust;
    vec3 scattered = (air * airPhase + dust * dustPhase) * sunlightAt(height, dot(normalize(point), sun)) + (air + dust) * secondLight;
    vec3 passed = exp(-extinction * (span.y - span.x));
    light += clear * scattered * (1.0 - passed) / extinction;
    clear *= passed;
  }
  return light * mix(LOW_SUN_STRENGTH, HIGH_SUN_STRENGTH, smoothstep(0.35, 0.8, daylight));
}

/**
 * Single scattering leaves a low sun's sky pale. This lays the glow of dusty air over it: gold that reddens under the sun,
 * a wider blush above that, and a pink belt opposite. It outlasts the sun.
 */
vec3 withGlow(vec3 sky, vec3 direction) {
  float sunHeight = sunDirection.y;
  float strength = fadeOut(0.26, 0.56, sunHeight);
  float lateness = fadeOut(-0.08, 0.24, sunHeight);
  float brightness = square(smoothstep(-0.42, 0.1, sunHeight));
  float sunward = 0.5 + 0.5 * dot(direction.xz, normalize(sunDirection.xz));
  float halo = scatteringPhase(dot(direction, sunDirection), 0.75) / 28.0;
  // Ozone leaves the top of a twilit sky deep blue.
  sky = mix(sky, luminance(sky) * vec3(0.55, 0.95, 2.7), lateness * brightness * 0.8);
  vec3 blush = mix(vec3(0.85, 0.38, 0.16), mix(vec3(0.5, 0.18, 0.28), vec3(0.75, 0.25, 0.12), dustiness), lateness);
  blush = mix(blush * vec3(0.62, 0.72, 1.3), blush, sunward);
  vec3 fire = mix(vec3(1.55, 0.44, 0.06), vec3(1.7, 0.32, 0.03), lateness) + halo * vec3(1.3, 0.55, 0.08) * brightness;
  sky = mix(sky, blush * brightness, strength * brightness * exp(-square(direction.y * mix(5.0, 2.6, sunward))) * 0.85);
  float inFire = square(square(sunward)) * exp(-direction.y * mix(5.0, 9.0, lateness)) + halo * (0.9 - 0.4 * lateness);
  return mix(sky, fire * brightness, strength * sqrt(brightness) * saturate(inFire));
}

void main() {
  vec3 direction = fromSkyMap(screenUv);
  // The real horizon's band of white is thinner than a game's short view can carry, so the sky is read from just above it.
  vec3 day = scatteredLight(normalize(direction + vec3(0.0, 0.025, 0.0)));
  // The eye adapts to a bright horizon more than one exposure for the whole picture can.
  day /= 1.0 + 0.42 * luminance(day);
  float lowness = pow(1.0 - direction.y, 4.0);
  day = mix(day, luminance(day) * vec3(1.25, 1.0, 0.72), square(dustiness) * (0.08 + 0.6 * lowness));
  float moonGlow = 0.0035 * scatteringPhase(-dot(direction, sunDirection), 0.8);
  vec3 night = mix(NIGHT_ZENITH, NIGHT_HORIZON, lowness) + vec3(0.3, 0.45, 0.8) * moonGlow;
  vec3 clear = withGlow(day + night * (1.0 - smoothstep(0.1, 0.5, daylight)), direction);
  // The studio's floor melts into a horizon of its own grey. Dawn and dusk keep most of their colour.
  float greying = mix(0.6 + 0.3 * lowness, 0.35 + 0.6 * sqrt(lowness), smoothstep(0.0, 0.5, daylight)) * (1.0 - 0.6 * smoothstep(0.0, 0.15, daylight) * fadeOut(0.75, 1.0, daylight));
  if (IS_SHOWROOM == 1) clear = mix(clear, vec3(luminance(clear)) * (1.0 + 0.5 * daylight * lowness), greying);
  vec3 sky = mix(clear, skyLightColor * mix(0.2, 0.5 - 0.16 * storminess, daylight), overcast * 0.96);
  color = vec4((isSunless() ? sunlessSky : sky) / skyMapUnit(), 1.0);
}
