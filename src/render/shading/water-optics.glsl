// How water's surface mirrors and passes light. Vertex shaders use it too, so it samples no block texture.
#include "light-model.glsl"
#include "water-volume.glsl"

/** Real water reflects 2% head on. A little more keeps the sky in it from a standing player's height. */
const float WATER_REFLECTANCE = 0.035;
const float WATER_INDEX = 1.33;
const float FLOW_BLOCKS_PER_SECOND = 1.6;
const float FALL_BLOCKS_PER_SECOND = 4.0;
/** A flow is too shallow to take colour from its depth, so its film is thicker. */
const float FLOW_FILM_OPACITY = 0.36;

struct Ripples {
  vec2 slope;
  /** The slope in the world's axes. */
  vec3 bend;
  vec3 normal;
  /** A thin film of the block's own texture takes light and shadow as any surface does. */
  vec3 film;
  float filmOpacity;
};

/** It rises sooner than real water's, since a shore of blocks is darker than a real one and would hardly show. */
float waterReflectance(float cosine) {
  float grazing = 1.0 - saturate(cosine);
  return mix(WATER_REFLECTANCE, 1.0, grazing * grazing * grazing);
}

bool isSide(Surface surface) { return abs(surface.normal.y) < 0.5; }

/** How fast its film moves, in `planeCoordinates`. */
vec2 filmVelocity(Surface surface, vec2 flow) {
  if (flow == vec2(0.0)) return vec2(0.0, isSide(surface) ? 2.0 : 0.0);
  return flow * (isSide(surface) ? FALL_BLOCKS_PER_SECOND : FLOW_BLOCKS_PER_SECOND);
}

/** Before any foam. */
float filmOpacityOf(Surface surface, vec2 flow) { return flow != vec2(0.0) ? FLOW_FILM_OPACITY : isSide(surface) ? 0.35 : 0.13; }

/** Premultiplied. The sky shows through a window overhead, and beyond it the surface mirrors the depths. */
vec4 seenFromBelow(Surface surface, Ripples ripples, vec3 direction) {
  if (int(eyeFluid) != FLUID_WATER) return vec4(0.0);
  float mirror = smoothstep(0.7, 1.25, WATER_INDEX * sqrt(1.0 - square(dot(direction, normalize(surface.normal - ripples.bend * 3.0)))));
  return vec4(waterGlow(surface.light.a) * max(2.6 + 22.0 * (ripples.slope.x + ripples.slope.y), 1.2), 1.0) * mirror * 0.93;
}

vec3 mirroredRay(Surface surface, Ripples ripples, vec3 direction) {
  vec3 mirrored = reflect(direction, ripples.normal);
  return isSide(surface) ? mirrored : vec3(mirrored.x, abs(mirrored.y), mirrored.z);
}

/** Water in a cave mirrors no sky. */
float seesSky(float skyLevel) { return smoothstep(0.45, 0.95, skyLevel); }

/** `sunlit` is the share of direct light that reaches it. */
vec3 glint(Surface surface, Ripples ripples, vec3 direction, float sunlit) {
  vec3 rough = normalize(surface.normal - ripples.bend * 2.2);
  float shine = highlight(rough, -direction, 2400.0) * 0.9 + highlight(rough, -direction, 160.0) * 0.12;
  // The little light that a shallow shadow lets through would still make a bright glint.
  return min(lightColor * saturate((sunlit - 1.0) / shadowDepth + 1.0) * shine * fresnel(dot(lightDirection, normalize(lightDirection - direction)), WATER_REFLECTANCE), 24.0);
}
