// What the vertex shaders of drops, splashes and bolts share.
#include "light-model.glsl"
#include "overlay.glsl"
#include "rain-cover.glsl"
#include "sky.glsl"

#define VARYING out
#include "airborne-varyings.glsl"

/** The way that the camera looks, or zero without perspective. */
vec3 ahead() { return vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w); }

/** Three numbers from 0 to 1, finer than `hash3`'s, whose steps would line drops up. */
vec3 fineHash(int index, int turn) { return hash3(ivec3(index, turn, 7)) + hash3(ivec3(index, turn, 8)) / 1024.0; }

vec3 coverUnder(vec3 position) { return rainCoverAt(ivec2(floor(position.xz + cameraInSection.xz))); }

/** What a drop or a flake sends to the eye, on screen. `cover` is from `coverUnder`. `whiteness` takes the sky's blue out. */
vec3 airborneColor(vec3 position, vec3 cover, float albedo, float whiteness) {
  // Water gathers light from the whole sky, and throws sunlight forward.
  vec3 light = 0.5 * (skyAbove(vec3(0.8, 0.6, 0.0)) + skyLightColor) + leastLight + vec3(0.8, 0.9, 1.1) * lightningFlash;
  light += lightColor * (1.0 - cloudiness) * (0.2 + pow(saturate(dot(normalize(position), lightDirection)), 6.0));
  light = mix(light, vec3(luminance(light)), whiteness * daylight);
  // Lamps are known only where the rain lands, and fade from there up.
  float height = max(position.y + eyeInWorld.y - cover.x - 1.5, 0.0);
  vec3 levels = vec3(ivec3(max(cover.z, 0.0)) >> ivec3(0, 4, 8) & 15) - 0.8 * height;
  levels = max(levels, heldLight * 15.0 - 1.0 - distance(position, heldLightPosition));
  light += blockLight(max(levels, 0.0) / 15.0);
  return onScreen(light * albedo);
}

/** Places a corner of a band that joins two clip positions. `corner` runs from −1 to 1, across it and along it. */
void placeBand(vec4 from, vec4 to, vec2 corner, float halfWidth, float overhang) {
  vec2 along = (to.xy / to.w - from.xy / from.w) * pictureSize() + vec2(0.0, 1e-3);
  along = normalize(along);
  placeCorner(corner.y < 0.0 ? from : to, vec2(along.y, -along.x) * corner.x * halfWidth + along * corner.y * overhang);
}
