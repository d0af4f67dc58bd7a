#include "/lib/sky.glsl"
#include "/lib/shadows.glsl"

uniform int heldBlockLightValue;

const vec3 TORCH = vec3(2.4, 1.35, 0.6);
const vec3 DARKNESS = vec3(0.014, 0.015, 0.02);
const vec3 SUNLESS_GLOW = vec3(0.3, 0.24, 0.3);

// All the light that falls on a surface. levels.x is the light of blocks and levels.y the sky's, from 0 to 1.
vec3 lightAt(vec3 position, vec3 normal, vec2 levels) {
  // A held light loses a level for each block, as a placed one does.
  levels.x = max(levels.x, (float(heldBlockLightValue) - 1.5 - length(position)) / 15.0);
  vec3 brightness = (hasSkylight ? DARKNESS : SUNLESS_GLOW) + TORCH * pow(levels.x, 4.0);
  brightness += ambientLight() * levels.y * levels.y * (0.75 + 0.25 * normal.y + 0.08 * abs(normal.z));

  float facing = dot(normal, directionInWorld(shadowLightPosition));
  if (facing > 0.0 && hasSkylight) brightness += directLight() * sqrt(facing) * sunlightAt(position, normal, levels.y);

#ifdef CEL_SHADING
  // Each band is twice as bright as the last, which the eye sees as even steps.
  float level = luminance(brightness);
  brightness *= exp2(round(log2(level))) / level;
#endif

  // A torch in full sun would otherwise burn the texture out.
  return min(brightness, 3.0) * 0.75;
}
