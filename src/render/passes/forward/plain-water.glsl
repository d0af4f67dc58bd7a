// Water that is shaded at each pixel.
#include "pixel-light.glsl"
#include "ripples.glsl"
#include "water-color.glsl"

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
  vec2 slope;
  vec4 film = filmAt(surface, textureLayer, flow, planeCoordinates(positionPerX, surface.normal), planeCoordinates(positionPerY, surface.normal), slope);
  Ripples ripples = ripplesOf(surface, slope, film);
  vec3 direction = normalize(surface.position);
  if (!gl_FrontFacing) return seenFromBelow(surface, ripples, direction);

  vec3 direct = inShadowMap(light.direct, surface);
  vec4 color = waterColor(surface, ripples, flow, direction, light.ambient + direct);
#if SPECULAR
  color.rgb += glint(surface, ripples, direction, maxOf(direct) / max(maxOf(lightColor) * diffuseShare(surface), 1e-4));
#endif
  return color;
}
