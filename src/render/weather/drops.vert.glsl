// Rain and snow. Each drop falls through a box that repeats all over the world, and the copy before the eye is drawn.
// So drops stay where they are as the eye moves, and nothing is kept from frame to frame.
#include "airborne.glsl"

/** Drops are shared among boxes of these sides, so that they are thickest close by. Each divides `WORLD_PERIOD_BLOCKS`. */
const float BOX_BLOCKS[4] = float[](10.0, 20.0, 32.0, 50.0);
/** In blocks a second. */
const vec3 RAIN_VELOCITY = vec3(1.3, -15.0, 0.45);
const vec3 SNOW_VELOCITY = vec3(0.9, -1.5, 0.3);
/** What a storm adds to either. */
const vec3 STORM_WIND = vec3(3.6, -1.0, 1.2);
/** A streak is as long as a drop falls in this time. */
const float SHUTTER_SECONDS = 0.04;
const float STREAK_HALF_WIDTH = 0.007;
const float FLAKE_RADIUS = 0.034;

void main() {
  int index = gl_VertexID >> 2;
  vec3 traits = hash3(ivec3(index, 0, 9));
  float amount = rainfall + snowfall;
  float rank = (float(index) + 0.5) / dropCount;
  bool isSnow = traits.x * amount < snowfall;
  float box = BOX_BLOCKS[index & 3];
  // It lies ahead, so that few drops are spent where they cannot be seen.
  vec3 centre = ahead() * box * 0.33;
  // From outside, the weather is drawn round what is looked at, and at a size that can be seen from there.
  bool isFromOutside = isOrthographic > 0.0 || (hasFocus() && (index & 3) > 0);
  float viewHeight = 2.0 / (projectionScale * windowInPicture.w);
  if (isFromOutside) {
    centre = focusPosition;
    box = 25.0 * exp2(max(ceil(log2(viewHeight * toClip(focusPosition).w / 14.0)), 0.0));
  }

  // In a storm, more and more of the drops are those that the wind drives.
  float driven = step(fract(traits.x * 32.0), storminess) * mix(0.7, 1.0, traits.z);
  vec3 velocity = (isSnow ? SNOW_VELOCITY : RAIN_VELOCITY) * mix(0.8, 1.2, traits.y) + STORM_WIND * driven;
  // A whole number of crossings in the clock's period, so that nothing jumps as the clock wraps.
  vec3 crossings = round(velocity / box * float(CLOCK_PERIOD_SECONDS));
  vec3 travelled = fract(crossings * (seconds / float(CLOCK_PERIOD_SECONDS)));
  vec3 inBox = fract(fineHash(index, 0) + travelled - (eyeInWorld + centre) / box) - 0.5;
  vec3 position = centre + inBox * box;
  if (isSnow) position.xz += 0.22 * vec2(wave(0.31 * seconds + traits.y * 9.0), wave(0.23 * seconds + traits.z * 9.0));

  gl_Position = NOWHERE;
  vec4 clip = toClip(position);
  vec3 cover = coverUnder(position);
  if (clip.w < 0.35 || position.y + eyeInWorld.y < cover.x) return;

  // Drops fade at the box's rim, right before the eye, and as the rain thins.
  float inReach = fadeOut(0.36, 0.5, length(inBox));
  // A ball is deepest in the middle of the view, where flakes would show as a clump. So they end at one depth instead.
  if (isSnow && !isFromOutside) inReach = fadeOut(0.44, 0.5, maxOf(abs(inBox))) * fadeOut(0.44, 0.6, clip.w / box);
  float alpha = inReach * smoothstep(0.35, 1.0, clip.w) * saturate((amount - rank) * 20.0);
  // Where the blocks are not known, only an eye that is out of doors can expect rain.
  if (cover.x == float(RAIN_COVER_UNKNOWN) && !hasFocus()) alpha *= smoothstep(0.6, 0.9, eyeSkyLight);
  if (alpha == 0.0) return;
  fromMiddle = quadCorner(gl_VertexID) * 2.0 - 1.0;
  float size = isFromOutside ? max(viewHeight * clip.w / (isSnow ? 12.0 : 5.0), 1.0) : 1.0;
  float halfWidth = (isSnow ? FLAKE_RADIUS : STREAK_HALF_WIDTH) * mix(0.6, 1.3, traits.z) * size * pixelsPerBlock() / clip.w;
  // Anything thinner than a pixel would flicker, so it is drawn wider and fainter.
  float drawnHalfWidth = max(halfWidth, isSnow ? 1.25 : 0.95);
  alpha *= (isSnow ? 0.95 : 0.42 * mix(0.4, 1.0, traits.y)) * sqrt(halfWidth / drawnHalfWidth);
  airborne = vec4(airborneColor(position, cover, isSnow ? 2.8 : 1.35, isSnow ? 0.8 : 0.4), alpha);
  shapeAgeChance = vec3(isSnow ? SHAPE_FLAKE : SHAPE_STREAK, 0.0, 0.0);

  // A streak trails upward from its drop, so it never reaches through a roof. It stops short of passing the eye.
  vec4 trail = viewProjection * vec4(-velocity * (isSnow ? 0.004 : SHUTTER_SECONDS * sqrt(size)), 0.0);
  trail *= min(1.0, 0.5 * clip.w / max(-trail.w, 1e-4));
  placeBand(clip, clip + trail, fromMiddle, drawnHalfWidth, drawnHalfWidth);
}
