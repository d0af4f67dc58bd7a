#include "block-texture.glsl"

uniform sampler2D entitySkins;
/** The quad's `tile` and its glow. */
flat in vec4 entitySkin;

/** As `sampleBlock`, but it also knows the pictures that are a model's own. */
Texel sampleEntity(vec2 uv, vec2 uvPerX, vec2 uvPerY, int textureLayer, vec3 tint) {
  if (textureLayer >= 0) return sampleBlock(uv, uvPerX, uvPerY, textureLayer, tint);
  float side = entitySkin.z;
  float level = min(fineLevel(uvPerX, uvPerY, 1.0, 1.0), log2(side));
  float margin = 0.5 * min(exp2(ceil(level)), side);
  vec2 texel = entitySkin.xy + clamp(crispUv(uv, uvPerX, uvPerY, 1.0), margin, side - margin);
  vec4 color = textureLod(entitySkins, texel / vec2(textureSize(entitySkins, 0)), level);
  return Texel(toLinear(color.rgb), color.a, entitySkin.w, 0.0, 0.0);
}
