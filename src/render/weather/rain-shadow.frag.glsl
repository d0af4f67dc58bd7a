#include "rain-cover.glsl"
#include "rain-shadow.glsl"

void main() {
  float height = rainCoverAt(ivec2(gl_FragCoord.xy) + ivec2(rainShadowCorner())).x;
  gl_FragDepth = saturate(rainShadowDepth(height - eyeInWorld.y));
}
