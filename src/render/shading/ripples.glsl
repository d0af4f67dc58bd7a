// The shape and the film of water's surface, in every pipeline.
#include "block-texture.glsl"
#include "water-optics.glsl"
#if RAIN_RINGS
#include "rain-rings.glsl"
#endif

const float RIPPLE_SLOPE = 0.042;
const vec2 FILM_DRIFT = vec2(0.03, 0.02);
const float FOAM_OPACITY = 0.8;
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
  float level = log2(max(length(perX), length(perY)) * float(textureSize(patterns, 0).x));
  vec2 broad = textureLod(patterns, plane / 40.0 + seconds * vec2(0.01, 0.0), level - log2(40.0)).gb;
  vec2 middle = textureLod(patterns, plane / 12.5 + seconds * vec2(-0.02, 0.01), level - log2(12.5)).gb;
  vec2 fine = textureLod(patterns, plane.yx / 5.0 + seconds * vec2(0.03, 0.04), level - log2(5.0)).bg;
  // Rain roughens it.
  return (broad * 0.45 + middle * 0.7 + fine * (0.7 + 1.6 * rainfall)) * RIPPLE_SLOPE;
#else
  return vec2(0.0);
#endif
}

/** The film's colour and opacity, and the surface's slope. The steps to the next pixels are in `planeCoordinates`. */
vec4 filmAt(Surface surface, int textureLayer, vec2 flow, vec2 perX, vec2 perY, out vec2 slope) {
  vec2 plane = planeCoordinates(toWrappedWorld(surface.position), surface.normal) - filmVelocity(surface, flow) * seconds;
  slope = rippleSlope(plane, perX, perY);
#if RAIN_RINGS
  vec2 ring = vec2(0.0);
  if (rainfall > 0.0 && surface.normal.y > 0.5) ring = ringSlope(surface.position) * rainExposure(surface.position + vec3(0.0, 0.3, 0.0), surface.light.a + 0.1);
  slope += ring;
#endif
  // The film wraps within its layer.
  vec3 color = sampleFluid(fract(plane + slope * 1.5 + seconds * FILM_DRIFT), perX, perY, textureLayer) * surface.albedo;
  vec4 film = vec4(color, filmOpacityOf(surface, flow));
#if RAIN_RINGS
  // An overcast is the same in every direction, so a slope alone would hardly show.
  film = mix(film, vec4(FOAM_ALBEDO, FOAM_OPACITY), saturate(length(ring) * 1.3));
#endif
  if (flow == vec2(0.0)) return film;
  float foam = foamAt(plane, flow, max(length(perX), length(perY)));
  // Falling water is full of air.
  return mix(film, vec4(FOAM_ALBEDO, FOAM_OPACITY), isSide(surface) ? 0.4 + 0.8 * foam : foam);
}

Ripples ripplesOf(Surface surface, vec2 slope, vec4 film) {
  vec3 level = surface.normal;
  vec3 bend = isSide(surface) ? vec3(slope.x * abs(level.z), slope.y, slope.x * abs(level.x)) : vec3(slope.x, 0.0, slope.y);
  // At a grazing angle only the crests show, and they are nearly level.
  vec3 normal = normalize(level - bend * (0.07 + 0.2 * saturate(-dot(normalize(surface.position), level) * 1.6)));
  return Ripples(slope, bend, normal, film.rgb, film.a);
}
