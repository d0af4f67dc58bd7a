// What some materials do to a surface, whether it is shaded at its corners or at each pixel.
#include "surface.glsl"

/** The far side of a crown, seen from within through its holes, stands in for all the leaves between. */
const float INNER_LEAF_OPENNESS = 0.45;
const vec3 MOLTEN_COLOR = vec3(1.0, 0.27, 0.004);
const vec3 CRUST_SHADE = vec3(0.2, 0.16, 0.5);

/** Where lava is hottest it melts to one colour. Where it is coolest a dark crust forms, but for its brightest veins. */
vec3 lavaAlbedo(vec3 texel, float heat) {
  float crust = fadeOut(0.6, 0.74, heat + texel.g * 0.55);
  return mix(mix(texel, MOLTEN_COLOR, smoothstep(0.6, 1.0, heat) * 0.7), texel * CRUST_SHADE, crust);
}

/** The share of light that comes through a texel. Glass passes more than it reflects, and in a deeper colour. */
vec3 passedByGlass(vec4 glass) {
  float strongest = max(maxOf(glass.rgb), 1e-4);
  vec3 dye = glass.rgb / strongest * mix(0.35, 1.0, sqrt(strongest));
  return mix(vec3(1.0), dye, saturate(glass.a * 2.2));
}

/** For a quad with two sides. */
Surface sideInView(Surface surface, bool isFront) {
  if (!isFront) surface.normal = -surface.normal;
  if (!isFront && surface.material == MATERIAL_LEAVES) surface.openness *= INNER_LEAF_OPENNESS;
  // A tuft is lit as the ground that it grows from, not as two cards.
  if (surface.material == MATERIAL_PLANT) surface.normal = vec3(0.0, 1.0, 0.0);
  return surface;
}

/** Along the line of sight through a position. Its length means nothing. */
vec3 rayTo(vec3 position) { return isOrthographic > 0.0 ? -screenToWorld[2].xyz : position; }
