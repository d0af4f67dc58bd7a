// How polished stone, metal and puddles mirror the scene.
#include "water-optics.glsl"

/** Gloss below the first mirrors nothing, and from the second it mirrors fully. */
const vec2 MIRRORING_GLOSS = vec2(0.28, 0.55);
const float POLISH_REFLECTANCE = 0.09;
/** Metal is lit as paint is, and only this share of that gives way to its reflection. */
const float METAL_SHARE = 0.6;

/** From 0 for a surface that is too dull to mirror anything, to 1. */
float mirroringOf(Surface surface) { return smoothstep(MIRRORING_GLOSS.x, MIRRORING_GLOSS.y, surface.gloss) * (1.0 - surface.glow); }

float mirroredShare(Surface surface, float cosine, float puddle) {
  return max(mix(fresnel(cosine, POLISH_REFLECTANCE) * sqrt(surface.gloss), waterReflectance(cosine) * 0.9 + 0.1, puddle), METAL_SHARE * surface.metal);
}

vec3 mirrorTint(Surface surface) { return mix(vec3(1.0), surface.albedo * inversesqrt(max(maxOf(surface.albedo), 1e-3)), surface.metal); }
