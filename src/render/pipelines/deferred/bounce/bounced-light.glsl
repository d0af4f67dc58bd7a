// Reading the bounced light. All of it is a share of `bounceUnit`.
#include "light-atlas.glsl"
#include "light-model.glsl"

uniform sampler2D bouncedLight;
uniform sampler2D eyeProbe;

/** This much of the sky still comes from Minecraft's sky light, which keeps a cave's mouth as readable as players expect. */
const float UNTRACED_SKY_SHARE = 0.2;
/** The volume's light gives way to sky light alone between these distances, as shares of its half width. */
const vec2 VOLUME_FADE = vec2(0.55, 0.85);
/** An eye adapts to each part of a view. So light below this share is raised toward it, by a power. */
const float LIFT_BELOW = 0.16;
const float LIFT_POWER = 0.3;

/** What a ray brings that ends in the open, where the sky light has this level. */
vec3 skyRadiance(vec3 direction, float skyLevel) {
  vec3 toward = normalize(vec3(direction.x, direction.y * 8.0, direction.z));
  return skyAmbient(toward, skyLevel) * (1.0 - UNTRACED_SKY_SHARE);
}

/** From stored light: 0 where no daylight comes at all. The shadow map alone cannot tell that deep underground. */
float reachedByDay(vec3 stored) { return saturate(maxOf(stored) * 100.0); }

vec3 lightAtEye() { return textureLod(eyeProbe, vec2(0.5), 16.0).rgb; }

/** The light on a surface, encoded, and in alpha how far the volume has any for it. */
vec4 volumeLightAt(vec3 position, vec3 normal) {
  vec3 fromFocus = (position - focusPosition) / (0.5 * vec3(VOLUME_SIZE));
  float share = saturate((VOLUME_FADE.y - length(fromFocus)) / (VOLUME_FADE.y - VOLUME_FADE.x)) * bounceShare;
  if (share == 0.0) return vec4(0.0);
  // Half a block in front of a face, only the cells on its own side are blended. The step toward the eye keeps a
  // point in a crease from being rounded into the wall beside it.
  vec3 place = position * 0.997 - volumeCorner + normal * 0.5 - 0.5;
  vec2 inTile = fract((place.xz + volumeOrigin.xz) / float(VOLUME_WIDTH)) * float(VOLUME_WIDTH) + 0.5;
  int nearest = int(place.y + 0.5);
  float past = place.y - float(nearest);
  vec2 own = vec2(tileCorner(nearest)) + inTile;
  vec2 next = vec2(tileCorner(nearest + int(sign(past)))) + inTile;
  vec4 blend = mix(textureLod(bouncedLight, own / ATLAS_SIZE, 0.0), textureLod(bouncedLight, next / ATLAS_SIZE, 0.0), abs(past));
  // In a corner, one of those cells may lie across an edge, outside the wall.
  vec4 inOwn = texelFetch(bouncedLight, ivec2(own), 0);
  return vec4(min(blend.rgb / max(blend.a, 1e-3), inOwn.rgb * 1.5 + (1.0 - inOwn.a)), share * saturate(blend.a * 20.0));
}

/** The light that rays have found on a surface, and in alpha the share of `skyAmbient` that is still to be added. */
vec4 bouncedLightOn(Surface surface) {
  vec4 volume = surface.material == MATERIAL_LEAVES ? vec4(0.0) : volumeLightAt(surface.position, surface.normal);
  vec3 share = mix(lightAtEye() * (square(1.0 - surface.light.a) * faceShade(surface.normal)), decodeLight(volume.rgb), volume.a);
  share *= pow(min(luminance(share) / LIFT_BELOW + 1e-3, 1.0), -LIFT_POWER);
  return vec4(share, mix(1.0, UNTRACED_SKY_SHARE, volume.a));
}
