// Water, ice and glass, blended back to front.
#define VARYING in
#include "surface-varyings.glsl"

uniform sampler2D waterPath;

#include "fog.glsl"
#include "water-surface.glsl"

out vec4 blended;

const float GLASS_REFLECTANCE = 0.04;
/** The rest comes through as it is, so that one pane still shows behind another. */
const float DYED_SHARE = 0.7;

vec4 glassSurface(Surface surface, float castShadow, vec2 uvPerX, vec2 uvPerY, float behindDepth) {
  Texel texel = sampleBlock(surfaceUv, uvPerX, uvPerY, surfaceLayerMaterial.x, surface.albedo);
  // Stained glass dyes the light that comes through it. Blending alone would only veil that.
  float dye = smoothstep(0.6, 0.85, 1.0 - min(texel.albedo.r, min(texel.albedo.g, texel.albedo.b)) / max(maxOf(texel.albedo), 1e-4));
  vec4 behindGlass = min(texelFetch(opaqueColor, ivec2(gl_FragCoord.xy), 0), BRIGHTEST_REFRACTED * 2.0);
  vec4 dyed = vec4(behindGlass.rgb * texel.albedo / sqrt(max(maxOf(texel.albedo), 1e-4)), behindGlass.a) * dye * DYED_SHARE * (1.0 - texel.alpha);
  // Premultiplying the albedo, not the result, leaves highlights at full strength on clear glass.
  surface.albedo = texel.albedo * texel.alpha;
  surface.gloss = texel.gloss;
  vec4 color = vec4(shade(surface, lightColor, castShadow), texel.alpha) + dyed;
#if SPECULAR
  vec3 direction = normalize(surface.position);
  float reflectance = fresnel(-dot(direction, surface.normal), GLASS_REFLECTANCE) * texel.gloss * 0.7;
  color = mix(color, vec4(skyColor(reflect(direction, surface.normal)) * square(surface.light.a), 1.0), reflectance);
#endif

  // Under water, it has the ray's whole path through water in front of it, less the part that lies behind.
  vec2 water = texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).rg;
  float behind = length(surface.position) * (linearDepth(behindDepth) / linearDepth(gl_FragCoord.z) - 1.0);
  if (water.y > 0.5 && water.x > behind) color.rgb = throughWater(color.rgb / color.a, water.x - behind, eyeSkyLight) * color.a;
  return color;
}

void main() {
  // Derivatives need the neighbouring pixels, so they come before any can be discarded.
  vec3 positionPerX = dFdx(surfacePosition);
  vec3 positionPerY = dFdy(surfacePosition);
  vec2 uvPerX = dFdx(surfaceUv);
  vec2 uvPerY = dFdy(surfaceUv);
  int material = surfaceLayerMaterial.y;

  // Tested against opaque depth alone, so that translucent surfaces never hide each other.
  float behindDepth = texelFetch(opaqueDepth, ivec2(gl_FragCoord.xy), 0).r;
  if (gl_FragCoord.z <= behindDepth || isDissolved(surfaceShare, gl_FragCoord.xy) || (!gl_FrontFacing && material != MATERIAL_WATER)) discard;

  vec3 normal = gl_FrontFacing ? surfaceNormal : -surfaceNormal;
  Surface surface = Surface(surfacePosition, normal, surfaceTintOpenness.rgb, surfaceLight, surfaceTintOpenness.a, 0.0, 0.0, 0.0, material);
  float castShadow = castShadowOn(surface);
  vec3 refraction = vec3(0.0);
  vec4 color;
  if (HAS_WATER == 1 && material == MATERIAL_WATER) {
    color = waterSurface(surface, castShadow, surfaceLayerMaterial.x, surfaceFlow, positionPerX, positionPerY, behindDepth, refraction);
  } else {
    color = glassSurface(surface, castShadow, uvPerX, uvPerY, behindDepth);
  }

  blended = underFog(color, refraction, fogAt(surfacePosition, gl_FragCoord.xy / renderSize, surfaceLight.a));
}
