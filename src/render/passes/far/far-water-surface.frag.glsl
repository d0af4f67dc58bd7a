// Far water's surface, by the very function that shades near water.
uniform sampler2D waterPath;
uniform sampler2D farWater;

#include "far-water-mark.glsl"
#include "fog.glsl"
#include "tints.glsl"
#include "water-surface.glsl"

out vec4 blended;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec2 screenUv = gl_FragCoord.xy / renderSize;
  FarWater water = unpackFarWater(texelFetch(farWater, pixel, 0), texelFetch(waterPath, pixel, 0).rg);
  if (!water.isSeen) discard;
  vec3 position = onLevel(screenUv, water.height);
  vec3 perX = onLevel(screenUv + vec2(1.0 / renderSize.x, 0.0), water.height) - position;
  vec3 perY = position - onLevel(screenUv - vec2(0.0, 1.0 / renderSize.y), water.height);

  vec3 tint = withDryPatches(water.tint, position);
  Surface surface = Surface(position, vec3(0.0, 1.0, 0.0), tint, vec4(0.0, 0.0, 0.0, 1.0), 1.0, 0.0, 0.0, 0.0, MATERIAL_WATER);
  vec3 refraction;
  vec4 color = waterSurface(surface, castShadowOn(surface), int(waterLayer), vec2(0.0), perX, perY, texelFetch(opaqueDepth, pixel, 0).r, refraction);
  blended = underFog(color, refraction, fogAt(position, screenUv, 1.0));
}
