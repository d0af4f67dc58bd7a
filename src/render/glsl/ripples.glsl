// The shape and the film of water's surface, in every pipeline.
#include "block-texture.glsl"
#include "light-model.glsl"
#include "water-volume.glsl"

/** Real water reflects 2% head on. A little more keeps the sky in it from a standing player's height. */
const float WATER_REFLECTANCE = 0.035;
const float RIPPLE_SLOPE = 0.042;
const float WATER_INDEX = 1.33;
const float FLOW_BLOCKS_PER_SECOND = 1.6;
const float FALL_BLOCKS_PER_SECOND = 4.0;
/** A flow is too shallow to take colour from its depth, so its film is thicker. */
const float FLOW_FILM_OPACITY = 0.36;
const vec3 FOAM_ALBEDO = vec3(0.62, 0.72, 0.78);

/** Flecks of foam, a texel wide, drawn out along the flow. `plane` already moves with it. */
float foamAt(vec2 plane, vec2 flow, float blocksPerPixel) {
  vec2 along = normalize(flow);
  vec2 texel = floor(vec2(dot(plane, vec2(along.y, -along.x)), dot(plane, along)) * texelsPerBlock);
  float stagger = hash3(ivec3(texel.x, 0, 1)).x;
  float place = texel.y / 8.0 + stagger;
  vec3 chance = hash3(ivec3(texel.x, floor(place), 0));
  // Each is brightest at its head. Far off they would sparkle, so they merge.
  float fleck = step(0.72, chance.x) * fract(place) * (0.2 + 0.55 * chance.y);
  return mix(fleck, 0.1, smoothstep(0.04, 0.2, blocksPerPixel));
}

/** Three layers of the tiling ripple pattern, crossing at different sizes and speeds. */
vec2 rippleSlope(vec2 plane, vec2 perX, vec2 perY) {
#if RIPPLES
  vec2 broad = textureGrad(patterns, plane / 40.0 + seconds * vec2(0.01, 0.0), perX / 40.0, perY / 40.0).gb;
  vec2 middle = textureGrad(patterns, plane / 12.5 + seconds * vec2(-0.02, 0.01), perX / 12.5, perY / 12.5).gb;
  vec2 fine = textureGrad(patterns, plane.yx / 5.0 + seconds * vec2(0.03, 0.04), perX.yx / 5.0, perY.yx / 5.0).bg;
  return (broad * 0.7 + middle * 0.8 + fine * 0.45) * RIPPLE_SLOPE;
#else
  return vec2(0.0);
#endif
}

struct Ripples {
  vec2 slope;
  /** The slope in the world's axes. */
  vec3 bend;
  vec3 normal;
  /** A thin film of the block's own texture takes light and shadow as any surface does. */
  vec3 film;
  float filmOpacity;
};

bool isSide(Surface surface) { return abs(surface.normal.y) < 0.5; }

Ripples ripplesAt(Surface surface, int textureLayer, vec2 flow, vec3 positionPerX, vec3 positionPerY) {
  vec3 level = surface.normal;
  bool flows = flow != vec2(0.0);
  vec2 velocity = flows ? flow * (isSide(surface) ? FALL_BLOCKS_PER_SECOND : FLOW_BLOCKS_PER_SECOND) : vec2(0.0, isSide(surface) ? 2.0 : 0.0);
  vec2 plane = planeCoordinates(toWrappedWorld(surface.position), level) - velocity * seconds;
  vec2 perX = planeCoordinates(positionPerX, level);
  vec2 perY = planeCoordinates(positionPerY, level);
  vec2 slope = rippleSlope(plane, perX, perY);
  vec3 bend = isSide(surface) ? vec3(slope.x * abs(level.z), slope.y, slope.x * abs(level.x)) : vec3(slope.x, 0.0, slope.y);
  // At a grazing angle only the crests show, and they are nearly level.
  vec3 normal = normalize(level - bend * (0.3 + 0.7 * saturate(-dot(normalize(surface.position), level) * 3.0)));

  // The film wraps within its layer.
  vec3 film = sampleFluid(fract(plane + slope * 1.5 + seconds * vec2(0.03, 0.02)), perX, perY, textureLayer) * surface.albedo;
  if (!flows) return Ripples(slope, bend, normal, film, isSide(surface) ? 0.35 : 0.13);
  float foam = foamAt(plane, flow, max(length(perX), length(perY)));
  return Ripples(slope, bend, normal, mix(film, FOAM_ALBEDO, foam), mix(FLOW_FILM_OPACITY, 0.8, foam));
}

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
