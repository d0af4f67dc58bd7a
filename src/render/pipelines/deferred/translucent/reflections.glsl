// Screen-space reflections: the reflected ray is walked across the depth buffer.
#include "opaque-depth.glsl"
#include "sky.glsl"
#include "water-optics.glsl"
#if IS_TILED
#include "overview.glsl"
#endif

uniform sampler2D opaqueColor;
#if CLOUDS
uniform sampler2D reflectedSky;
#endif

/** What a ray shows that meets nothing on the screen. */
vec3 mirroredSky(vec3 direction, float skyLevel) {
#if CLOUDS
  return textureLod(reflectedSky, toSkyMap(direction), 0.0).rgb * seesSky(skyLevel);
#else
  return skyColor(direction) * seesSky(skyLevel);
#endif
}

#if REFLECTIONS
const int REFINEMENT_STEPS = 5;
/** A taller picture takes longer steps, so that a reflection reaches as far at any size. */
const float ROWS_AT_ONE_PIXEL_A_STEP = 720.0;

#if IS_TILED
// A ray soon leaves its tile, so all of them search the overview.
vec2 searchedSize() { return overviewSize(); }
#else
vec2 searchedSize() { return renderSize; }
#endif

/** Pixel coordinates and depth. All three change linearly along a line on the screen. */
vec3 toScreen(vec4 clip) { return vec3(toPictureUv(clip.xy / clip.w * 0.5 + 0.5) * searchedSize(), depthOfClip(clip)); }

/** A ray may stray this share of the width past a side, where the last column stands in for what is not drawn. */
const float SIDE_MARGIN = 0.06;

ivec2 pixelOf(vec3 point) { return ivec2(clamp(point.x, 0.0, searchedSize().x - 1.0), point.y); }
#if IS_TILED
float sceneDepthAt(vec3 point) { return abs(overviewTexel(point.xy).a); }
vec3 sceneColorAt(vec3 point) { return overviewLight(point.xy); }
#else
float sceneDepthAt(vec3 point) { return texelFetch(opaqueDepth, pixelOf(point), 0).r; }
vec3 sceneColorAt(vec3 point) { return texelFetch(opaqueColor, pixelOf(point), 0).rgb; }
#endif

/** The colour that a ray meets, and in alpha how far that can be trusted. */
vec4 traceReflection(vec3 origin, vec3 direction) {
  vec4 clipStart = viewProjection * vec4(origin, 1.0);
  vec4 clipDirection = viewProjection * vec4(direction, 0.0);
  float longest = max(fogEnd, 600.0);
  float reach = clipDirection.w < 0.0 ? min(longest, 0.9 * clipStart.w / -clipDirection.w) : longest;
  vec3 start = toScreen(clipStart);
  vec3 span = toScreen(clipStart + clipDirection * reach) - start;

  float pixels = max(max(abs(span.x), abs(span.y)), 1e-3);
  float pixelsPerStep = searchedSize().y / min(pictureRows(), ROWS_AT_ONE_PIXEL_A_STEP) * max(1.0, 384.0 / float(REFLECTION_STEPS));
  vec3 stride = span / pixels * pixelsPerStep;
  vec2 border = step(0.0, stride.xy) * (searchedSize() - 1.0) + vec2(sign(stride.x) * SIDE_MARGIN * searchedSize().x, 0.0);
  vec2 toBorder = abs((border - start.xy) / max(abs(stride.xy), 1e-6));
  int steps = int(min(min(pixels / pixelsPerStep, float(REFLECTION_STEPS)), min(toBorder.x, toBorder.y)));

  // TAA fills in what long steps pass over.
  start -= stride * pixelNoise(gl_FragCoord.xy) * max(1.0 - 1.0 / pixelsPerStep, 0.0) * float(HAS_TAA);
  int index = 0;
  float thickness = 0.0;
  bool isHit = false;
  // How many steps lay behind things that are farther off than the mirror, and the first of them.
  float hiddenSteps = 0.0;
  vec3 firstHidden = start;
  while (!isHit && index < steps) {
    // Nearly all steps are in the open, so this inner loop does nothing else.
    float depth;
    vec3 point;
    do {
      point = start + stride * float(++index);
      depth = sceneDepthAt(point);
    } while (point.z >= depth && index < steps);
    // The depth buffer holds only fronts. A ray that is well behind one has passed behind the thing, not hit it.
    float rayDistance = linearDepth(point.z);
    thickness = 1.5 + 0.06 * rayDistance + abs(rayDistance - linearDepth(point.z - stride.z));
    isHit = point.z < depth && rayDistance - linearDepth(depth) <= thickness;
    if (point.z >= depth || depth >= start.z) continue;
    if (hiddenSteps++ == 0.0) firstHidden = point;
  }
  // A ray that is hidden for long has gone into a wood, where it would meet more of the same before it met the sky.
  float inThicket = smoothstep(0.035, 0.07, hiddenSteps * pixelsPerStep / searchedSize().y);
  if (!isHit) return vec4(sceneColorAt(firstHidden), inThicket);

  vec3 point = start + stride * float(index);
  vec3 before = point - stride;
  for (int halving = 0; halving < REFINEMENT_STEPS; halving++) {
    vec3 middle = 0.5 * (before + point);
    if (middle.z < sceneDepthAt(middle)) point = middle;
    else before = middle;
  }
  float quality = fadeOut(0.6, 1.0, (linearDepth(point.z) - linearDepth(sceneDepthAt(point))) / thickness);
  float travelled = fadeOut(0.8, 1.0, float(index) / float(REFLECTION_STEPS));
  vec2 inside = min(point.xy, searchedSize() - point.xy) / searchedSize();
  float onScreen = smoothstep(-SIDE_MARGIN, -SIDE_MARGIN * 0.4, inside.x) * smoothstep(0.0, 0.09, inside.y);
  return vec4(sceneColorAt(point), max(quality, inThicket) * travelled * onScreen);
}
#endif
