// What a letter's or a banner's record holds in place of a quad's four lights.
#include "generated/decoration-layout"

/** Red, green, blue and sky, from 0 to 15. */
vec4 decorationLevels(uvec4 record) { return vec4((uvec4(decorationLight(record)) >> uvec4(0, 4, 8, 12)) & 15u); }

/** In sRGB, and in alpha how much it glows. */
vec4 decorationInk(uvec4 record) {
  return vec4((uvec3(decorationColor(record)) >> uvec3(16, 8, 0)) & 255u, decorationGlow(record)) / 255.0;
}
