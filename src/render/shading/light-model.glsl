// The one lighting model, in linear HDR, for everything solid and for water and glass, in every pipeline.
#include "surface.glsl"

const float SKY_LIGHT_STRENGTH = 0.56;
const float BLOCK_LIGHT_STRENGTH = 1.5;
/** Firelight's hue as it looks on screen, made linear. */
const vec3 FIRELIGHT = pow(vec3(1.10, 0.85, 0.65), vec3(2.2));
const float GLOW_STRENGTH = 4.5;
/** Lava fills much of a view, and at a flame's strength it would burn out to white. */
const float LAVA_GLOW_STRENGTH = 2.8;
/** The share of sunlight that the ground throws back, and its colour. */
const vec3 GROUND_BOUNCE = IS_SHOWROOM == 1 ? vec3(0.15) : vec3(0.115, 0.105, 0.07);

/** Faces differ in brightness by direction, so that shapes read where no sun falls. */
float faceShade(vec3 normal) {
  return dot(normal * normal, vec3(0.66, normal.y > 0.0 ? 1.0 : 0.48, 0.8));
}

/** Sky light is there wherever the sun could reach, so it masks what a shadow map misses. */
float sunMask(float skyLevel) { return smoothstep(0.05, 0.4, skyLevel); }

vec3 blockLight(vec3 levels) {
  vec3 brightness = levels * levels * (0.5 + 0.5 * levels * levels);
  // Only the white part is firelight. What is left is a light's own colour.
  float white = min(brightness.r, min(brightness.g, brightness.b));
  float whiteShare = white / max(maxOf(brightness), 1e-5);
  return BLOCK_LIGHT_STRENGTH * brightness * mix(vec3(1.7), FIRELIGHT, whiteShare);
}

/** A held light fades a level a block, as a placed one does. */
vec3 heldLightLevels(Surface surface) {
  vec3 toLight = heldLightPosition - surface.position;
  float range = length(toLight);
  float facing = surface.material == MATERIAL_CARRIED ? 0.8 : 0.84 + 0.16 * dot(surface.normal, toLight / range);
  return max(heldLight - (range + 1.0) / 15.0, 0.0) * facing;
}

/** The sky's light on a face, and an estimate of what the ground throws back. */
vec3 skyAmbient(vec3 normal, float skyLevel) {
  vec3 bounce = lightColor * GROUND_BOUNCE * lightDirection.y * (0.55 - 0.45 * normal.y);
  float shade = faceShade(normal);
#if FORWARD && !IS_SHOWROOM
  // With no bounced light and no local exposure, a step that faces away from a low sun would be nearly black.
  float upright = 1.0 - abs(normal.y);
  bounce += lightColor * GROUND_BOUNCE * (1.0 - lightDirection.y) * upright;
  shade += 0.16 * upright;
#endif
  // A low sun colours its half of the sky.
  vec3 sunsetGlow = lightColor * 0.04 * square(1.0 - lightDirection.y) * (1.0 + 0.8 * dot(normal, lightDirection));
  return (skyLightColor * SKY_LIGHT_STRENGTH * shade + bounce + sunsetGlow) * square(skyLevel) * (0.55 + 0.45 * skyLevel);
}

vec3 lampAmbient(Surface surface) {
  // Most of the world has no lamp near it, and skips their work.
  vec3 levels = surface.light.rgb;
  if (maxOf(heldLight) > 0.0) levels = max(levels, heldLightLevels(surface));
  vec3 fromBlocks = leastLight;
  if (maxOf(levels) > 0.0) fromBlocks += blockLight(levels);
  return fromBlocks * faceShade(surface.normal);
}

/** Before occlusion. */
vec3 ambientLight(Surface surface) { return skyAmbient(surface.normal, surface.light.a) + lampAmbient(surface); }

/** Blinn-Phong, normalised so that a tighter highlight is a brighter one. */
float highlight(vec3 normal, vec3 toEye, float shininess) {
  return pow(saturate(dot(normal, normalize(lightDirection + toEye))), shininess) * (shininess + 8.0) / 8.0;
}

/** Schlick's approximation. */
float fresnel(float cosine, float headOn) { return headOn + (1.0 - headOn) * pow(1.0 - saturate(cosine), 5.0); }

bool isFoliage(Surface surface) { return surface.material == MATERIAL_LEAVES || surface.material == MATERIAL_PLANT; }

/** The share of direct light that a surface takes, by the way that it faces. */
float diffuseShare(Surface surface) {
  // The exponent lifts grazing light, so that level ground is not left dull when the sun is low.
  float diffuse = pow(saturate(dot(surface.normal, lightDirection)), 0.62);
  if (!isFoliage(surface)) return diffuse;
  // Foliage is thin: light comes through it, most of all toward an eye that looks into the sun.
  float through = 0.2 + 0.07 * scatteringPhase(dot(normalize(surface.position), lightDirection), 0.55);
  return (surface.material == MATERIAL_PLANT ? 0.3 + 0.35 * diffuse : 0.75 * diffuse) + through;
}

/** Foliage looks for its shadow a little toward the light, so that it does not shade itself. */
Surface asShadowReceiver(Surface surface) {
  if (!isFoliage(surface)) return surface;
  surface.normal = lightDirection;
  surface.position += lightDirection * 0.12;
  return surface;
}

vec3 lavaLight(vec3 albedo, float heat) { return albedo * sqrt(albedo) * LAVA_GLOW_STRENGTH * square(heat); }

/** What a surface sends to the eye. `diffused` and `shining` are the direct light that it scatters and that it mirrors. */
vec3 reflectedLight(Surface surface, vec3 ambient, vec3 diffused, vec3 shining) {
  vec3 color = surface.albedo * (ambient * surface.openness + diffused * mix(0.45, 1.0, surface.openness));
#if SPECULAR
  float shine = square(surface.gloss) * highlight(surface.normal, -normalize(surface.position), exp2(3.0 + 4.0 * surface.gloss));
  color += shining * shine * mix(vec3(0.14), surface.albedo * 0.5, surface.metal);
#endif
  if (surface.material == MATERIAL_LAVA) return lavaLight(surface.albedo, surface.glow);
  return mix(color, surface.albedo * GLOW_STRENGTH * surface.glow, surface.glow);
}
