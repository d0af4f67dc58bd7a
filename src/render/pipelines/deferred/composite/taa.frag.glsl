// Temporal antialiasing and upscaling: this frame's jittered sample is blended into where the same point was last frame.
// It runs at the full size, which may be more than the scene was drawn at.
#include "showroom.glsl"

uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;
uniform sampler2D gSurface;
uniform sampler2D taaHistory;
#if HAS_ENTITY_MOTION
uniform sampler2D entityMotion;
/** 1 where an entity was moving in the last frame. */
uniform sampler2D entityTrail;
layout(location = 1) out float trail;
#endif

in vec2 screenUv;
layout(location = 0) out vec4 resolved;

/** The share of a pixel that each frame gives. */
const float STILL_SHARE = 0.1;
/** Resampling softens a moving picture a little each frame, so less of it is kept. */
const float MOVING_SHARE = 0.25;
/** In upscaling, a sample counts for this much at the pixel's very middle, and half as much for each square of a distance. */
const float CENTRED_WEIGHT = 2.6;
const float HALVING_PIXELS = 0.38;

/** Catmull-Rom's is 0.5. More makes up for the softening of each frame's resampling. */
const float BICUBIC_SHARPNESS = 0.6;
/** How far an upscaled sample is pushed from the middle of its neighbours' range. */
const float SHARPENING = 0.25;

/** Bicubic, in five bilinear taps. It keeps the sharp texel edges that a plain bilinear read would blur. */
vec4 sampleHistory(vec2 uv) {
  vec2 centre = floor(uv * fullSize - 0.5) + 0.5;
  vec2 t = uv * fullSize - centre;
  vec2 overshoot = BICUBIC_SHARPNESS * t * (t - 1.0);
  vec2 after = overshoot * t;
  vec2 before = overshoot - after;
  vec2 inner = 1.0 - before - after;
  vec2 middle = (centre + (t * t * (3.0 - 2.0 * t) - before) / inner) / fullSize;
  vec2 low = (centre - 1.0) / fullSize;
  vec2 high = (centre + 2.0) / fullSize;
  vec4 sum = textureLod(taaHistory, middle, 0.0) * (inner.x * inner.y);
  sum += textureLod(taaHistory, vec2(low.x, middle.y), 0.0) * (before.x * inner.y);
  sum += textureLod(taaHistory, vec2(high.x, middle.y), 0.0) * (after.x * inner.y);
  sum += textureLod(taaHistory, vec2(middle.x, low.y), 0.0) * (inner.x * before.y);
  sum += textureLod(taaHistory, vec2(middle.x, high.y), 0.0) * (inner.x * after.y);
  return sum / (inner.x + inner.y - inner.x * inner.y);
}

/**
 * The history's floats have six bits of fraction, and five for blue. A frame's share of a small change is less than
 * the last of them, so it would be lost if they were always rounded to the nearest.
 */
vec3 roundedAtRandom(vec3 color) {
  const uvec3 LOST_BITS = uvec3(0x1ffffu, 0x1ffffu, 0x3ffffu);
  uint noise = uint(pixelNoise(gl_FragCoord.xy) * float(LOST_BITS.r));
  return uintBitsToFloat((floatBitsToUint(color) + uvec3(noise, noise, 2u * noise)) & ~LOST_BITS);
}

/** An offset must be a constant, so these cannot be functions. */
#define WIDEN_BOUNDS(X, Y) color = textureLodOffset(sceneColor, sampleUv, 0.0, ivec2(X, Y)); least = min(least, color); most = max(most, color);
#define TAKE_IF_NEARER(X, Y) depth = textureLodOffset(sceneDepth, sampleUv, 0.0, ivec2(X, Y)).r; if (depth > nearest.z) nearest = vec3(X, Y, depth);

void main() {
  vec2 place = screenUv * renderSize + jitter;
  vec2 sampleUv = (floor(place) + 0.5) / renderSize;
  vec2 fromSample = (fract(place) - 0.5) * isUpscaled;

  // An edge pixel moves with the nearer of the two things that it shows.
  vec3 nearest = vec3(0.0, 0.0, textureLod(sceneDepth, sampleUv, 0.0).r);
  float depth;
  TAKE_IF_NEARER(-1, -1) TAKE_IF_NEARER(1, -1) TAKE_IF_NEARER(-1, 1) TAKE_IF_NEARER(1, 1)
  bool isCarried = unpackMaterial(textureLod(gSurface, sampleUv + nearest.xy / renderSize, 0.0)) == MATERIAL_CARRIED;
  vec3 onFloor;
  if (nearest.z == SKY_DEPTH && hitsShowroomFloor(screenUv, onFloor)) nearest.z = depthOf(onFloor);
  vec4 last = reprojection * vec4(screenUv, nearest.z, 1.0);
  vec2 lastUv = isCarried ? screenUv : last.xy / last.w;
#if HAS_ENTITY_MOTION
  vec2 ownMotion = textureLod(entityMotion, sampleUv + nearest.xy / renderSize, 0.0).xy;
  if (ownMotion.x != 0.0) lastUv = last.xy / last.w + ownMotion / fullSize;
#endif
  float speed = isCarried ? 1.0 : saturate(length((lastUv - screenUv) * fullSize));

  // Far from any sample, their blend is the best guess.
  vec4 current = textureLod(sceneColor, sampleUv + 2.0 * fromSample * abs(fromSample) / renderSize, 0.0);
  vec4 least = current;
  vec4 most = current;
  vec4 color;
  WIDEN_BOUNDS(0, -1) WIDEN_BOUNDS(-1, 0) WIDEN_BOUNDS(1, 0) WIDEN_BOUNDS(0, 1)
  // In fast motion, tighter bounds only drop history that is soon gone anyway.
  if (speed < 1.0) { WIDEN_BOUNDS(-1, -1) WIDEN_BOUNDS(1, -1) WIDEN_BOUNDS(-1, 1) WIDEN_BOUNDS(1, 1) }
  least = max(least, 0.0);
  current = clamp(current + (current - 0.5 * (least + most)) * (SHARPENING * isUpscaled), least, most);
  // History that no neighbour resembles is a ghost of something that has gone.
  vec4 history = clamp(sampleHistory(lastUv), least, most);

  vec2 miss = fromSample * (fullSize.y / renderSize.y / HALVING_PIXELS);
  float share = mix(STILL_SHARE, MOVING_SHARE, speed) * mix(1.0, CENTRED_WEIGHT * exp2(-dot(miss, miss)), isUpscaled);
  share = last.w > 0.0 && lastUv == clamp(lastUv, 0.0, 1.0) ? max(share, 1.0 / (historyLength + 1.0)) : 1.0;
#if HAS_ENTITY_MOTION
  // What an entity has uncovered was hidden, and has no history.
  if (ownMotion.x == 0.0) share = max(share, textureLod(entityTrail, lastUv, 0.0).r);
  trail = 1.0 - fadeOut(0.1, 1.0, length(ownMotion));
#endif
  // A bright colour counts for less, or one bright sample would outweigh all the rest of an edge.
  vec2 weights = vec2(1.0 - share, share) * (1.0 + vec2(maxOf(current.rgb), maxOf(history.rgb)));
  resolved = mix(history, current, weights.y / (weights.x + weights.y));
#if CLEARS_BACKGROUND
  resolved.a = mix(history.a, current.a, share);
#else
  resolved.rgb = roundedAtRandom(resolved.rgb);
#endif
}
