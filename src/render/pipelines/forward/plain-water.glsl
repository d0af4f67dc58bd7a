// Water that is shaded at each pixel.
#include "pixel-light.glsl"
#include "ripples.glsl"
#include "water-color.glsl"

/** Both are premultiplied. */
vec4 toBlended(vec4 color, Illumination light) {
  return vec4(toDisplay(exposedLight(color.rgb / max(color.a, 1e-3), light)), 1.0) * color.a;
}

/** Premultiplied. `direct` is after shadows. */
vec4 plainWater(Surface surface, Ripples ripples, vec2 flow, vec3 ambient, vec3 direct) {
  vec3 direction = normalize(surface.position);
  if (!gl_FrontFacing) return seenFromBelow(surface, ripples, direction);

  vec4 color = waterColor(surface, ripples, flow, direction, ambient + direct);
#if SPECULAR
  color.rgb += glint(surface, ripples, direction, maxOf(direct) / max(maxOf(lightColor) * diffuseShare(surface), 1e-4));
#endif
  return color;
}
