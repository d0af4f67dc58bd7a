// Water with no picture behind it to read. It mirrors the sky, and veils its bed, which sky light has darkened with depth.
#include "pixel-light.glsl"
#include "ripples.glsl"
#include "sky.glsl"
#include "water-volume.glsl"

/** The depth that the veil stands for, in blocks. */
const float USUAL_DEPTH = 1.3;
/** What the bed would have looked like through that depth, under a light of 1. */
const vec3 VEIL_ALBEDO = vec3(0.004, 0.04, 0.075);

/** A bed some blocks down, as water tints it. */
const vec3 USUAL_BED = vec3(0.008, 0.026, 0.034);

/** Both are premultiplied. */
vec4 toBlended(vec4 color, Illumination light) {
  return vec4(toDisplay(exposedLight(color.rgb / max(color.a, 1e-3), light)), 1.0) * color.a;
}

/** Puts a usual bed in the place of a share of the real one. */
vec4 overUsualBed(vec4 water, float share, Illumination light) {
  return water + toBlended(vec4(USUAL_BED * (light.ambient + light.direct), 1.0), light) * (1.0 - water.a) * share;
}

/** Premultiplied. */
vec4 plainWater(Surface surface, Illumination light, int textureLayer, vec2 flow, vec3 positionPerX, vec3 positionPerY) {
  Ripples ripples = ripplesAt(surface, textureLayer, flow, positionPerX, positionPerY);
  vec3 direction = normalize(surface.position);
  if (!gl_FrontFacing) return seenFromBelow(surface, ripples, direction);

  float cosine = saturate(-dot(direction, ripples.normal));
  float reflectance = fresnel(cosine, WATER_REFLECTANCE);
  vec3 direct = inShadowMap(light.direct, surface);
  // A flow is too shallow for a veil.
  float veil = flow == vec2(0.0) ? 1.0 - exp(-WATER_ABSORPTION.r * USUAL_DEPTH / (0.45 + 0.55 * cosine)) : 0.0;
  vec4 body = mix(vec4(VEIL_ALBEDO, 1.0) * veil, vec4(ripples.film, 1.0), ripples.filmOpacity);
  vec3 sky = skyColor(mirroredRay(surface, ripples, direction)) * seesSky(surface.light.a);
  vec4 color = mix(vec4(body.rgb * (light.ambient + direct), body.a), vec4(sky, 1.0), reflectance);
#if SPECULAR
  color.rgb += glint(surface, ripples, direction, maxOf(direct) / max(maxOf(lightColor) * diffuseShare(surface), 1e-4));
#endif
  return color;
}
