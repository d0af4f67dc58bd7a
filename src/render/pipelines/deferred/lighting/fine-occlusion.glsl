// Screen-space ambient occlusion, for what is too small for the corners of blocks to show: a torch's foot, a step, a pot.
#include "opaque-surface.glsl"
#if IS_TILED
#include "overview.glsl"
#endif

const float OCCLUSION_BLOCKS = 0.42;
const float OCCLUSION_STRENGTH = 0.62;
/** Further off, all that it would shade is a pixel or two wide. */
const vec2 OCCLUSION_FADE_BLOCKS = vec2(28.0, 48.0);
/** As a share of the picture's height. Wider taps would miss the texture cache. */
const float WIDEST_OCCLUSION = 0.06;

vec3 positionNear(vec2 pixel) {
#if IS_TILED
  if (isInOtherTile(pixel / renderSize)) {
    vec2 centre = floor(toPictureUv(pixel / renderSize) * overviewSize()) + 0.5;
    return positionAt(toScreenUv(centre / overviewSize()), abs(overviewTexel(centre).a));
  }
#endif
  pixel = floor(clamp(pixel, vec2(0.0), renderSize - 1.0));
  return positionAt((pixel + 0.5) / renderSize, texelFetch(opaqueDepth, ivec2(pixel), 0).r);
}

/** How far what is drawn at a pixel stands over a surface's horizon, from 0 to 1. */
float occlusionBy(Surface surface, vec2 pixel) {
  vec3 toward = positionNear(pixel) - surface.position;
  float squared = dot(toward, toward);
  // What is well in front of the surface hides nothing of its sky.
  return saturate(dot(toward, surface.normal) * inversesqrt(squared + 1e-4) - 0.12) * saturate(1.0 - squared / square(OCCLUSION_BLOCKS * 2.0));
}

/** From 0 where it is walled in to 1. Two taps turn from frame to frame, and TAA averages them. */
float fineOpenness(Surface surface) {
  float range = length(surface.position);
  float strength = OCCLUSION_STRENGTH * fadeOut(OCCLUSION_FADE_BLOCKS.x, OCCLUSION_FADE_BLOCKS.y, range);
  if (strength == 0.0 || isOrthographic > 0.0 || surface.material == MATERIAL_CARRIED || surface.material == MATERIAL_PLANT) return 1.0;
  float pixels = min(0.5 * projectionScale * OCCLUSION_BLOCKS / range, WIDEST_OCCLUSION / windowInPicture.w) * renderSize.y;
  float angle = PI * pixelNoise(gl_FragCoord.yx);
  vec2 reach = vec2(cos(angle), sin(angle)) * pixels * (0.2 + 0.8 * pixelNoise(gl_FragCoord.xy));
  return 1.0 - strength * saturate(occlusionBy(surface, gl_FragCoord.xy + reach) + occlusionBy(surface, gl_FragCoord.xy - reach));
}
