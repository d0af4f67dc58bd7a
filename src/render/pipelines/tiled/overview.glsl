// The whole view at a low resolution, for what a tile looks up beyond its edges. A texel has the light of what is opaque,
// and its depth, which is negative under water. They share a texture since water's shader has just one sampler to spare.
#include "common.glsl"

uniform sampler2D overview;

/** The sky's depth here, since a zero would have no sign. */
const float OVERVIEW_SKY = 1e-30;

bool showsSky(vec4 texel) { return abs(texel.a) < 2.0 * OVERVIEW_SKY; }
vec2 overviewSize() { return vec2(textureSize(overview, 0)); }
vec4 overviewTexel(vec2 place) { return texelFetch(overview, ivec2(clamp(place, vec2(0.0), overviewSize() - 1.0)), 0); }

/** Whether a place on the screen lies outside it, but in the picture. */
bool isInOtherTile(vec2 uv) { return uv != clamp(uv, 0.0, 1.0) && toPictureUv(uv) == clamp(toPictureUv(uv), 0.0, 1.0); }

/** Bilinear, but the sky counts for next to nothing beside a surface. */
vec3 overviewLight(vec2 place) {
  vec4 total = vec4(0.0);
  for (int corner = 0; corner < 4; corner++) {
    vec2 centre = floor(place - 0.5) + vec2(corner & 1, corner >> 1) + 0.5;
    vec2 nearness = 1.0 - abs(centre - place);
    vec4 texel = overviewTexel(centre);
    total += vec4(texel.rgb, 1.0) * nearness.x * nearness.y * (showsSky(texel) ? 0.01 : 1.0);
  }
  return total.rgb / total.a;
}
