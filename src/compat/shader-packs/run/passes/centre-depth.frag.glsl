// centerDepthSmooth: the depth in the middle of the screen, eased.
#include "common.glsl"

uniform sampler2D depthtex0;
uniform sampler2D centreDepth;
out vec2 eased;

void main() {
  float kept = historyLength > 0.0 ? exp2(-elapsedSeconds / float(HALF_LIFE_SECONDS)) : 0.0;
  eased = vec2(mix(texture(depthtex0, vec2(0.5)).r, texelFetch(centreDepth, ivec2(0), 0).r, kept));
}
