// How much of each kind of light gets to a pixel. It has a pass of its own, since with the rest of lighting it would need
// more registers than a GPU has at full speed.
#include "contact-shadow.glsl"
#include "fine-occlusion.glsl"
#include "lighting.glsl"
#include "shadow-color.glsl"
#include "water-volume.glsl"

in vec2 screenUv;
/** The share of direct light that arrives, and in alpha that of ambient light. */
layout(location = 0) out vec4 mask;
#if BOUNCED_LIGHT
#include "bounced-light.glsl"
/** See `bouncedLightOn`. It is encoded. */
layout(location = 1) out vec4 bouncedView;
#endif

void main() {
  Surface surface;
  mask = vec4(1.0);
#if BOUNCED_LIGHT
  bouncedView = vec4(0.0, 0.0, 0.0, 1.0);
#endif
  if (!findOpaqueSurface(screenUv, surface)) return;
  surface.normal = faceNormal(surface);
  if (isSubmerged(surface, texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).rg)) {
    // Water scatters light, which rays know nothing of.
    submerge(surface);
  } else {
#if BOUNCED_LIGHT
    bouncedView = bouncedLightOn(surface);
    bouncedView.rgb = encodeLight(bouncedView.rgb);
    // The sun reaches far into a hall where sky light has run out.
    if (SHADOW_LAYERS > 0) surface.light.a = max(surface.light.a, bouncedView.g * 12.0);
    // Noise hides the steps of eight bits. It is too weak to make anything of no light.
    bouncedView.rgb += (pixelNoise(gl_FragCoord.xy) - 0.5) * (0.99 / 255.0);
#endif
  }
  if (FINE_OCCLUSION == 1 && surface.material != MATERIAL_LAVA) mask.a = fineOpenness(surface);
  mask.a *= contactOpenness(surface);
#if IS_OVERCAST
  mask.rgb = vec3(0.0);
#else
  // It reaches none as the sun does, since the colour of leaves goes by it too.
  mask.rgb = vec3(sunVisibility(surface, castShadowOn(surface)) * saturate(3.0 - 3.0 * overcast));
  if (mask.r > 0.0) mask.rgb *= shadowColorAt(surface.position);
#endif
}
