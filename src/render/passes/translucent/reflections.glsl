// Screen-space reflections: the reflected ray is walked across the depth buffer, a pixel at a time.
#include "common.glsl"

uniform sampler2D opaqueDepth;
uniform sampler2D opaqueColor;

#if REFLECTIONS
const int REFINEMENT_STEPS = 5;
/** A taller picture takes longer steps, so that a reflection reaches as far at any size. */
const float ROWS_AT_ONE_PIXEL_A_STEP = 720.0;
const float LONGEST_RAY = 600.0;

/** Pixel coordinates and depth. All three change linearly along a line on the screen. */
vec3 toScreen(vec4 clip) { return (clip.xyz / clip.w * 0.5 + 0.5) * vec3(renderSize, 1.0); }

float sceneDepthAt(vec3 point) { return texelFetch(opaqueDepth, ivec2(point.xy), 0).r; }

/** The colour that a ray meets, and in alpha how far that can be trusted. */
vec4 traceReflection(vec3 origin, vec3 direction) {
  vec4 clipStart = viewProjection * vec4(origin, 1.0);
  vec4 clipDirection = viewProjection * vec4(direction, 0.0);
  float reach = clipDirection.w < 0.0 ? min(LONGEST_RAY, 0.9 * clipStart.w / -clipDirection.w) : LONGEST_RAY;
  vec3 start = toScreen(clipStart);
  vec3 span = toScreen(clipStart + clipDirection * reach) - start;

  float pixels = max(max(abs(span.x), abs(span.y)), 1e-3);
  float pixelsPerStep = max(1.0, renderSize.y / ROWS_AT_ONE_PIXEL_A_STEP) * max(1.0, 384.0 / float(REFLECTION_STEPS));
  vec3 stride = span / pixels * pixelsPerStep;
  vec2 toBorder = abs((step(0.0, stride.xy) * (renderSize - 1.0) - start.xy) / max(abs(stride.xy), 1e-6));
  int steps = int(min(min(pixels / pixelsPerStep, float(REFLECTION_STEPS)), min(toBorder.x, toBorder.y)));

  for (int index = 1; index <= steps; index++) {
    vec3 point = start + stride * float(index);
    float depth = sceneDepthAt(point);
    if (point.z <= depth) continue;
    // The depth buffer holds only fronts. A ray that is well behind one has passed behind the thing, not hit it.
    float rayDistance = linearDepth(point.z);
    float thickness = 1.5 + 0.06 * rayDistance + abs(rayDistance - linearDepth(point.z - stride.z));
    if (rayDistance - linearDepth(depth) > thickness) continue;

    vec3 before = point - stride;
    for (int halving = 0; halving < REFINEMENT_STEPS; halving++) {
      vec3 middle = 0.5 * (before + point);
      if (middle.z > sceneDepthAt(middle)) point = middle;
      else before = middle;
    }
    float quality = fadeOut(0.6, 1.0, (linearDepth(point.z) - linearDepth(sceneDepthAt(point))) / thickness);
    float travelled = fadeOut(0.8, 1.0, float(index) / float(REFLECTION_STEPS));
    vec2 inside = min(point.xy, renderSize - point.xy) / renderSize;
    // Rays lean inward only slightly, so the sides need a much thinner fade than the top.
    float onScreen = smoothstep(-0.01, 0.015, inside.x) * smoothstep(0.0, 0.09, inside.y);
    return vec4(texelFetch(opaqueColor, ivec2(point.xy), 0).rgb, quality * travelled * onScreen);
  }
  return vec4(0.0);
}
#endif
