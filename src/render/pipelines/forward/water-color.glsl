// Water with no picture behind it to read. It mirrors the sky, and veils its bed, which sky light has darkened with depth.
#include "sky.glsl"
#include "water-optics.glsl"

/** The depth that the veil stands for, in blocks. */
const float USUAL_DEPTH = 1.3;
/** What the bed would have looked like through that depth, under a light of 1. */
const vec3 VEIL_ALBEDO = vec3(0.004, 0.04, 0.075);

/** Premultiplied, and seen from above. `light` is all that falls on it. */
vec4 waterColor(Surface surface, Ripples ripples, vec2 flow, vec3 direction, vec3 light) {
  float cosine = saturate(-dot(direction, ripples.normal));
  // A flow is too shallow for a veil.
  float veil = flow == vec2(0.0) ? 1.0 - exp(-WATER_ABSORPTION.r * USUAL_DEPTH / (0.45 + 0.55 * cosine)) : 0.0;
  vec4 body = mix(vec4(VEIL_ALBEDO, 1.0) * veil, vec4(ripples.film, 1.0), ripples.filmOpacity);
  vec3 sky = skyAbove(mirroredRay(surface, ripples, direction)) * seesSky(surface.light.a);
  return mix(vec4(body.rgb * light, body.a), vec4(sky, 1.0), waterReflectance(cosine));
}
