// Water, ice and glass, blended back to front. Each step is done with most of what it reads before the next begins,
// since a GPU runs a shader at half speed if it holds too much at once.
#define VARYING in
#include "surface-varyings.glsl"

uniform sampler2D waterPath;

#include "fog.glsl"
#include "water-surface.glsl"

/** See `vertex-light.glsl`. */
in vec4 cornerLight;
layout(location = 0) out vec4 blended;

const float GLASS_REFLECTANCE = 0.04;
/** The rest comes through as it is, so that one pane still shows behind another. */
const float DYED_SHARE = 0.85;

/** Stained glass dyes the light that comes through it. Blending alone would only veil that. */
vec4 dyedBehind(vec4 glass) {
  float strongest = max(maxOf(glass.rgb), 1e-4);
  float dye = smoothstep(0.5, 0.72, 1.0 - min(glass.r, min(glass.g, glass.b)) / strongest);
  vec4 behind = min(texelFetch(opaqueColor, ivec2(gl_FragCoord.xy), 0), BRIGHTEST_REFRACTED * 2.0);
  return vec4(behind.rgb * glass.rgb / sqrt(strongest), behind.a) * dye * DYED_SHARE * (1.0 - glass.a);
}

vec4 glassSurface(Surface surface, vec4 color, float behindDepth, out vec4 mirror) {
  vec3 direction = normalize(surface.position);
  float reflectance = fresnel(-dot(direction, surface.normal), GLASS_REFLECTANCE) * surface.gloss * float(SPECULAR);
  mirror = vec4(reflect(direction, surface.normal), reflectance);
  color *= 1.0 - reflectance;

  // Under water, it has the ray's whole path through water in front of it, less the part that lies behind.
  vec2 water = texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).rg;
  float behind = length(surface.position) * (linearDepth(behindDepth) / linearDepth(gl_FragCoord.z) - 1.0);
  if (water.y > 0.5 && water.x > behind) color.rgb = throughWater(color.rgb / color.a, water.x - behind, eyeSkyLight) * color.a;
  return color;
}

void main() {
  int material = surfaceLayerMaterial.y;
  bool isWater = HAS_WATER == 1 && material == MATERIAL_WATER;
  // Derivatives need the neighbouring pixels, so they come before any can be discarded.
  vec2 uv = isWater ? planeCoordinates(surfacePosition, surfaceNormal) : surfaceUv;
  vec2 uvPerX = dFdx(uv);
  vec2 uvPerY = dFdy(uv);

  // Tested against opaque depth alone, so that translucent surfaces never hide each other.
  float behindDepth = texelFetch(opaqueDepth, ivec2(gl_FragCoord.xy), 0).r;
  if (gl_FragCoord.z <= behindDepth || isDissolved(surfaceShare, gl_FragCoord.xy) || (!gl_FrontFacing && !isWater)) discard;

  Surface surface = Surface(surfacePosition, surfaceNormal, surfaceTintOpenness.rgb, surfaceLight, surfaceTintOpenness.a, 0.0, 0.0, 0.0, MATERIAL_SOLID);
  float castShadow = cornerLight.a;
#if SHADOW_LAYERS > 0
  // What is clear casts no shadow, so it cannot shade itself, and one comparison serves.
  castShadow *= shadowInAir(surface.position + surface.normal * 0.05);
#endif
  float sunlit = sunVisibility(surface, castShadow);

  // Water's slope, or glass's gloss.
  vec2 finish;
  vec4 film;
  if (isWater) {
    film = filmAt(surface, surfaceLayerMaterial.x, surfaceFlow, uvPerX, uvPerY, finish);
  } else {
    Texel texel = sampleBlock(uv, uvPerX, uvPerY, surfaceLayerMaterial.x, surface.albedo);
    film = vec4(texel.albedo, texel.alpha);
    finish = vec2(texel.gloss);
  }

  // Premultiplying the albedo, not the result, leaves highlights at full strength on clear glass.
  surface.albedo = film.rgb * film.a;
  surface.gloss = isWater ? 0.0 : finish.x;
  vec4 color = vec4(shade(surface, cornerLight.rgb, lightColor * sunlit), film.a);
  vec4 mirror;
  if (!isWater) color = glassSurface(surface, color + dyedBehind(film), behindDepth, mirror);

  if (isWater) {
    if (!gl_FrontFacing) surface.normal = -surface.normal;
    Ripples ripples = ripplesOf(surface, finish, film);
    color = waterSurface(surface, ripples, color, sunlit, mirror);
  }
  color = withReflection(color, surface, mirror);
  vec3 refraction = isWater ? refractionChange(surface.position, ripplesOf(surface, finish, film).bend, behindDepth) : vec3(0.0);
  blended = underFog(color, refraction, fogAt(surfacePosition, gl_FragCoord.xy / renderSize, surfaceLight.a));
}
