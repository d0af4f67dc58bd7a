// Lights every opaque pixel once, then adds the water and the air between it and the eye. The rest is sky.
#include "fog.glsl"
#include "lighting.glsl"
#include "opaque-surface.glsl"
#include "water-optics.glsl"
#include "wet-surface.glsl"
#if BOUNCED_LIGHT
#include "light-atlas.glsl"

uniform sampler2D bouncedView;
#endif

uniform sampler2D shadowMask;

in vec2 screenUv;
layout(location = 0) out vec4 sceneColor;
/** A copy for water to refract and reflect while it draws over the first. */
layout(location = 1) out vec4 opaqueColor;
#if WET_GROUND && GLOSSY_REFLECTIONS
/** Half of `waterOn`, for the passes that draw what it mirrors. */
layout(location = 2) out float wetGround;
#endif

const float CLUMP_TILE_BLOCKS = 50.0;

/** Light in a crown's shade has come through other leaves, and so has their colour twice. */
vec3 inCrown(Surface surface, float sunlit) {
  vec3 hue = surface.albedo / max(maxOf(surface.albedo), 1e-3);
  // A crown grows in clumps, and the hollows between them lie deeper in it.
  vec3 world = toWrappedWorld(surface.position);
  float clump = saturate(textureLod(patterns, (world.xz + world.y * vec2(0.6, -0.8)) / CLUMP_TILE_BLOCKS, 0.0).r * 4.0 - 1.4);
  return surface.albedo * mix(hue, vec3(1.0), 0.3 + 0.3 * clump + 0.4 * sunlit * surface.openness * clump) * (0.74 + 0.36 * clump);
}

vec3 litSurface(Surface surface, bool isInWater) {
  vec3 sunlight = lightColor;
  if (isInWater) {
    float blur = max(log2(length(surface.position) * 0.06), 0.0);
    sunlight *= 0.8 * mix(1.0, caustics(toWrappedWorld(surface.position), blur), smoothstep(0.0, 1.5, depthInWater(surface)));
    vec3 dimming = submerge(surface);
    surface.albedo *= dimming;
  }
#if WET_GROUND
  float rainwater = isInWater ? 0.0 : waterOn(surface);
  float puddle = shineWith(surface, rainwater);
  surface.albedo = soakedAlbedo(surface, rainwater);
#endif
  vec4 mask = texelFetch(shadowMask, ivec2(gl_FragCoord.xy), 0);
  surface.openness *= mask.a;
  if (surface.material == MATERIAL_LEAVES) surface.albedo = inCrown(surface, mask.g);
  vec3 ambient = skyAmbient(surface.normal, surface.light.a);
#if BOUNCED_LIGHT
  vec4 bounced = texelFetch(bouncedView, ivec2(gl_FragCoord.xy), 0);
  ambient = ambient * bounced.a + decodeLight(bounced.rgb) * bounceUnit();
#endif
  vec3 color = shade(surface, ambient + lampAmbient(surface), sunlight * mask.rgb);
#if WET_GROUND && GLOSSY_REFLECTIONS
  wetGround = 0.5 * rainwater;
#elif WET_GROUND
  // With no pass for reflections, a puddle still mirrors the sky.
  if (puddle > 0.0) color = underPuddle(color, surface.position, puddle);
#endif
  return color;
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
    color = backdrop(airAt(position, screenUv), screenUv);
  } else {
    color = litSurface(surface, isSubmerged(surface, water));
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
