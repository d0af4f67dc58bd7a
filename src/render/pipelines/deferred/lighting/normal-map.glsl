// A resource pack's LabPBR normal map: red runs along u, green along v, and blue is ambient occlusion.
#include "block-texture.glsl"
#include "surface.glsl"

uniform sampler2DArray blockNormals;

/** The steps are to the next pixels. They tell which way the texture lies on the face. */
Surface withNormalMap(Surface surface, vec2 uv, vec2 uvPerX, vec2 uvPerY, vec3 perX, vec3 perY, int textureLayer) {
  if (textureLayer < 0 || surface.material == MATERIAL_PLANT || surface.material == MATERIAL_LAVA) return surface;
  vec4 at = blockCoordinate(uv, uvPerX, uvPerY, textureLayer, fineLevel(uvPerX, uvPerY, texelsPerBlock, 1.0));
  vec3 stored = textureLod(blockNormals, at.xyz, at.w).rgb;
  // A texel that was never painted is black, and counts as flat.
  if (stored.xy == vec2(0.0)) return surface;
  vec2 bend = (stored.xy * 255.0 - 127.0) / 128.0;
  float handedness = sign(uvPerX.x * uvPerY.y - uvPerX.y * uvPerY.x);
  vec3 alongU = (perX * uvPerY.y - perY * uvPerX.y) * handedness;
  vec3 alongV = (perY * uvPerX.x - perX * uvPerY.x) * handedness;
  if (handedness == 0.0) return surface;
  // No further than this, so that the face's own normal can be found again.
  bend *= min(0.66 / max(length(bend), 1e-3), 1.0);
  surface.normal = normalize(normalize(alongU) * bend.x + normalize(alongV) * bend.y + surface.normal * sqrt(1.0 - dot(bend, bend)));
  surface.openness *= mix(0.4, 1.0, stored.b);
  return surface;
}
