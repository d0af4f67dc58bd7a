// A path from the camera: where it starts, what it adds to the sample, and what it sees as it leaves the scene.
#include "camera-ray.glsl"
#include "lights.glsl"

/** The real-time picture of all that is not traced. */
uniform sampler2D backdrop;
#if IS_TILED
uniform sampler2D overviewBackdrop;
#endif
#if CLOUDS
uniform sampler2D reflectedSky;
#endif
/** See `Scene.lens`. */
uniform vec4 lens;

/** The light that has been scattered, and the distance to the first surface, or 0. */
layout(location = 0) out vec4 scattered;
/** The light that has not, and the sun on the first surface, which are sharp and have little noise, and the share of the pixel that is covered. */
layout(location = 1) out vec4 sharp;
/** The colour of the first surface to scatter it, and the sky light at the first of all. */
layout(location = 2) out vec4 albedo;
/** The first surface's normal, and its distance. */
layout(location = 3) out vec4 shape;

/** The sun's mirror image is a highlight, so its disc must not be mirrored too. */
const float BRIGHTEST_MIRRORED_SKY = 3.0;

struct Path {
  vec3 origin;
  vec3 direction;
  /** The share of what it meets that reaches the camera. */
  vec3 weight;
  float travelled;
  int bounces;
  bool isInWater;
  bool isInGlass;
  /** Only mirrors, glass and water have turned it. */
  bool isSpecular;
  /** It has met something other than glass and water. */
  bool hasLanded;
  /** It has only gone through those, and has not been mirrored. */
  bool isStraight;
};

Path path;
/** The first glass or water splits a path in two, since choosing there would speckle it. This half is followed afterwards. */
Path mirroredHalf;
bool isSplit = false;
vec3 lineOfPixel;

void gatherAlong(Path way, vec3 light) {
  if (way.hasLanded) scattered.rgb += light * way.weight;
  else sharp.rgb += light * way.weight;
}

void gather(vec3 light) { gatherAlong(path, light); }

/** A thin lens: all rays of a pixel meet at the distance that is in focus. */
void startPath() {
  vec3 start;
  lineOfSight(floor(gl_FragCoord.xy) + stratified(IN_PIXEL), start, lineOfPixel);
  vec3 direction = lineOfPixel;
  if (lens.y > 0.0 && isOrthographic == 0.0) {
    vec3 right = normalize(screenToWorld[0].xyz);
    vec3 up = normalize(screenToWorld[1].xyz);
    vec3 onLens = mat2x3(right, up) * inUnitDisc(stratified(ON_LENS)) * lens.y;
    direction = normalize(direction * lens.x / dot(direction, cross(up, right)) - onLens);
    start = onLens + direction * length(start);
  }
  path = Path(start - gridCorner.xyz, direction, vec3(1.0), length(start), 0, int(eyeFluid) == FLUID_WATER, false, true, false, true);
}

/** What a specular path sees when it leaves the scene. */
vec4 seenBeyond() {
  bool isUnturned = path.isStraight && dot(path.direction, lineOfPixel) > 0.99999;
  if (isUnturned && lens.y == 0.0) return texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
#if CLOUDS
  vec4 seen = vec4(path.direction.y > 0.0 ? textureLod(reflectedSky, toSkyMap(path.direction), 0.0).rgb : skyColor(path.direction), 1.0);
#else
  vec4 seen = vec4(skyColor(path.direction), 1.0);
#endif
  vec4 clip = viewProjection * vec4(path.direction, 0.0);
  if (clip.w <= 0.0 || (CLEARS_BACKGROUND == 1 && !path.isStraight)) return seen;
  vec2 uv = clip.xy / clip.w * 0.5 + 0.5 - jitter / renderSize;
  vec4 drawn = textureLod(backdrop, uv, 0.0);
#if IS_TILED
  bool isPastTile = !path.isStraight || uv != clamp(uv, 0.0, 1.0);
  uv = toPictureUv(uv);
  if (isPastTile) drawn = textureLod(overviewBackdrop, uv, 0.0);
#endif
  if (!path.isStraight) drawn = min(drawn, BRIGHTEST_MIRRORED_SKY);
  // Past the picture's sides, its last pixels are the best guess for a little way. Past its top they would streak a sea.
  vec2 fromMiddle = abs(uv - 0.5);
  return mix(seen, drawn, fadeOut(0.5, 0.7, fromMiddle.x) * (path.isStraight ? fadeOut(0.5, 0.7, fromMiddle.y) : fadeOut(0.44, 0.5, fromMiddle.y)));
}
