// Lights every opaque pixel once, then adds the water and the air between it and the eye. The rest is sky.
#include "fog.glsl"
#include "lighting.glsl"
#include "opaque-surface.glsl"
#include "water-volume.glsl"

uniform sampler2D shadowMask;
uniform sampler2D waterPath;

in vec2 screenUv;
layout(location = 0) out vec4 sceneColor;
/** A copy for water to refract and reflect while it draws over the first. */
layout(location = 1) out vec4 opaqueColor;

vec3 litSurface(Surface surface, bool isSubmerged) {
  vec3 sunlight = lightColor;
  vec3 dimming = vec3(1.0);
  if (isSubmerged) {
    float blur = max(log2(length(surface.position) * 0.06), 0.0);
    sunlight *= 0.8 * mix(1.0, caustics(toWrappedWorld(surface.position), blur), smoothstep(0.0, 1.5, depthInWater(surface)));
    dimming = submerge(surface);
  }
#if SHADOW_LAYERS > 0
  float castShadow = texelFetch(shadowMask, ivec2(gl_FragCoord.xy), 0).r;
#else
  float castShadow = castShadowOn(surface);
#endif
  return shade(surface, ambientLight(surface), sunlight * sunVisibility(surface, castShadow)) * dimming;
}

void main() {
  vec2 water = texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).rg;
  bool eyeIsInWater = int(eyeFluid) == FLUID_WATER;
  // From within, the water up to the first surface is left to the `submerged` pass.
  float inWater = eyeIsInWater ? 0.0 : max(water.x, 0.0);

  vec3 color;
  float skyLevel = 1.0;
  Surface surface;
  bool isSky = !findOpaqueSurface(screenUv, surface);
  vec3 position = surface.position;
  float range = length(position);
  if (isSky) {
    color = backdrop(airAt(position, screenUv), screenUv, 0.0);
  } else {
    color = litSurface(surface, water.y + float(eyeIsInWater) > 0.5 || surface.material == MATERIAL_WATER);
    skyLevel = surface.light.a;
  }

  if (inWater > 0.0) {
    // A deep bed has no sky light, but the water above it has.
    skyLevel = max(skyLevel, eyeSkyLight);
    color = throughWater(color, inWater, skyLevel);
    position *= (min(range, endOfWaterPath()) - inWater) / range;
  }
  if (!isSky || inWater > 0.0) {
    vec4 fog = fogAt(position, screenUv, skyLevel);
    color = color * (1.0 - fog.a) + fog.rgb;
  }
#if CLOUDS
  if (!isSky && eyeInWorld.y > cloudBase()) {
    vec4 clouds = cloudsAt(screenUv) * smoothstep(10.0, 60.0, range);
    color = color * (1.0 - clouds.a) + clouds.rgb;
  }
#endif
  sceneColor = opaqueColor = CLEARS_BACKGROUND == 1 && isSky && inWater == 0.0 ? vec4(0.0) : vec4(color, 1.0);
}
