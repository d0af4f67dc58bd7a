// Far water, by the very functions that shade near water.
#define VARYING in
uniform sampler2D waterPath;

#include "far-varyings.glsl"
#include "fog.glsl"
#include "near-cover.glsl"
#include "tints.glsl"
#include "water-surface.glsl"

out vec4 sceneColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 perX = dFdx(farPosition);
  vec3 perY = dFdy(farPosition);
  float dither = pixelNoise(gl_FragCoord.xy);
  bool endsInNearWater = texelFetch(waterPath, pixel, 0).g != 0.0;
  if (endsInNearWater || dither < max(farShown.x, coverOverWater(farPosition, perX, perY)) || dither >= farShown.y) discard;

  Surface surface = Surface(farPosition, vec3(0.0, 1.0, 0.0), withDryPatches(farColor, farPosition), vec4(0.0, 0.0, 0.0, 1.0), 1.0, 0.0, 0.0, 0.0, MATERIAL_WATER);
  float behindDepth = texelFetch(opaqueDepth, pixel, 0).r;
  vec2 slope;
  vec4 film = filmAt(surface, int(waterLayer), vec2(0.0), perX.xz, perY.xz, slope);
  float sunlit = sunVisibility(surface, castShadowOn(surface));
  surface.albedo = film.rgb * film.a;
  vec4 litFilm = vec4(shade(surface, ambientLight(surface), lightColor * sunlit), film.a);
  vec4 mirror;
  vec4 color = waterSurface(surface, ripplesOf(surface, slope, film), litFilm, sunlit, mirror);
  color = withReflection(color, surface, mirror);
  vec4 fog = fogAt(farPosition, gl_FragCoord.xy / renderSize, 1.0);

  // The bed is already fogged. Wherever it shows, it is so near to the surface that the two have the same fog.
  float path = length(farPosition) * max(linearDepth(behindDepth) * gl_FragCoord.w - 1.0, 0.0);
  vec3 behind = mix(waterGlow(1.0) * (1.0 - fog.a) + fog.rgb, texelFetch(opaqueColor, pixel, 0).rgb, passedByWater(path));
  sceneColor = vec4(underFog(color, vec3(0.0), fog).rgb + behind * (1.0 - color.a), 1.0);
}
