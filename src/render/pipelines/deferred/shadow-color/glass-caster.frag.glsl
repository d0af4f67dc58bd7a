// Multiplies the map by what this glass lets through.
#include "block-texture.glsl"
#include "shadow-color.glsl"

in vec3 casterPosition;
in vec3 casterCoordinate;
flat in vec3 casterTint;
out vec4 passed;

void main() {
  vec2 uv = casterCoordinate.xy;
  Texel texel = sampleDistantBlock(uv, dFdx(uv), dFdy(uv), int(casterCoordinate.z + 0.5), casterTint);
  // Glass that lies behind the first solid thing must not dye the light on that.
  vec3 coordinate = toShadowClip(toLightSpace(casterPosition + lightDirection * 0.3), WHOLE_SHADOW_LAYER) * 0.5 + 0.5;
  if (compareInLayer(coordinate, WHOLE_SHADOW_LAYER) == 0.0) discard;
  passed = vec4(passedByGlass(vec4(texel.albedo, texel.alpha)), onShadowColor(casterPosition).z);
}
