#define VARYING in
#include "gouraud-varyings.glsl"
#include "ripples.glsl"
#include "surface-rules.glsl"
#include "tone.glsl"

/** See `packTexels`. */
uniform sampler2DArray packedTexels;
out vec4 screen;

/** For a `uv` that may wrap, or textures that lie in a grid. */
vec4 packedAt(vec2 uv, vec2 perX, vec2 perY, Quad quad) {
  float level = max(coarseLevel(perX, perY, texelsPerBlock) - quad.sharpening, 0.0);
  vec4 at = TILES_ACROSS == 1 ? vec4(uv, quad.textureLayer, level) : inGrid(uv, int(quad.textureLayer), level, texelsPerBlock, TILES_ACROSS);
  return textureLod(packedTexels, at.xyz, at.w);
}

#if HAS_WATER
void main() {
  Quad quad = unpackQuad(quadWords);
  vec2 perX = dFdx(cornerUv);
  vec2 perY = dFdy(cornerUv);
  if (!gl_FrontFacing && !quad.hasBack) discard;
  vec4 color;
  if (quad.isFluid) {
    vec2 plane = cornerUv - quadMotion.xy * seconds;
    vec3 root = packedAt(fract(plane + FILM_DRIFT * seconds), perX, perY, quad).rgb;
    color = vec4(root * root * quad.tint, cornerOpacity);
    if (quadMotion.zw != vec2(0.0)) color = mix(color, vec4(FOAM_ALBEDO, FOAM_OPACITY), foamAt(plane, quadMotion.zw, max(length(perX), length(perY))));
  } else {
    Texel texel = sampleBlock(cornerUv, perX, perY, int(quad.textureLayer), quad.tint);
    color = vec4(texel.albedo, texel.alpha);
  }
  screen = vec4(toDisplay(color.rgb * cornerLight + cornerGlare), 1.0) * color.a;
}
#else
void main() {
  Quad quad = unpackQuad(quadWords);
#if TILES_ACROSS == 1
  vec4 texel = texture(packedTexels, vec3(cornerUv, quad.textureLayer), -quad.sharpening);
#else
  vec4 texel = packedAt(fract(cornerUv), dFdx(cornerUv), dFdy(cornerUv), quad);
#endif
#if ALPHA_TESTED
  if ((quad.hasHoles && texel.a < float(TEXEL_HOLE + TEXEL_TINTED) / 510.0) || (!gl_FrontFacing && !quad.hasBack)) discard;
#endif
  // From −1 for a texel that takes all of the tint to 1 for one that glows fully.
  float code = (texel.a * 255.0 - float(TEXEL_PLAIN)) / float(TEXEL_GLOWING - TEXEL_PLAIN);
  vec3 albedo = texel.rgb * texel.rgb * mix(vec3(1.0), quad.tint, clamp(-code, 0.0, 1.0));
  float glow = max(code, 0.0);
  vec3 color = albedo * (cornerLight + glow * glow * quad.glowShare * (GLOW_STRENGTH * estimatedExposure));
  if (ALPHA_TESTED == 0 && quad.isFluid) color = lavaLight(lavaAlbedo(albedo, cornerLight.x), cornerLight.x) * cornerLight.y;
  screen = vec4(toDisplay(color + cornerGlare), 1.0);
}
#endif
