// For the vertex shaders of what is laid over the finished picture. See `overlay-pass.ts`.
#include "sky-depth.glsl"
#include "tone.glsl"

/** The clip position's x, y and w, and the distance along the camera's axis. */
out vec4 clipAndRange;

#if FORWARD
float exposureNow() { return estimatedExposure; }
#else
uniform sampler2D exposure;

float exposureNow() { return texelFetch(exposure, ivec2(0), 0).r; }
#endif

vec3 onScreen(vec3 light) {
  vec3 color = toDisplay(light * exposureNow());
  return CEL_SHADING == 1 ? celShade(color) : color;
}

/** The size of the picture that is drawn to. */
vec2 pictureSize() { return FORWARD == 1 ? renderSize : fullSize; }

/** How many pixels a block spans, at a clip position's `w` of 1. */
float pixelsPerBlock() { return 0.5 * pictureSize().y * projectionScale; }

vec4 toClip(vec3 position) {
  vec4 clip = viewProjection * vec4(position, 1.0);
  clip.xy -= 2.0 * jitter / renderSize * clip.w;
  return clip;
}

/** Puts this corner `offset` pixels from a clip position. */
void placeCorner(vec4 clip, vec2 offset) {
  gl_Position = clip + vec4(offset * 2.0 / pictureSize() * clip.w, 0.0, 0.0);
  clipAndRange = vec4(gl_Position.xyw, linearDepth(depthOfClip(clip)));
}
