// Gathers the overview: see `overview.glsl`. Its depth is the first frame's, which has the least jitter. Its light is the
// mean of all frames, but a thing's outline takes on none of the bright sky behind it, which a ray would then meet.
#include "overview.glsl"

uniform sampler2D opaqueColor;
uniform sampler2D opaqueDepth;
uniform sampler2D waterPath;

in vec2 screenUv;
out vec4 kept;

void main() {
  float depth = textureLod(opaqueDepth, screenUv, 0.0).r;
  float side = textureLod(waterPath, screenUv, 0.0).g > 0.5 ? -1.0 : 1.0;
  vec4 now = vec4(textureLod(opaqueColor, screenUv, 0.0).rgb, max(depth, OVERVIEW_SKY) * side);
  kept = historyLength > 0.0 ? texelFetch(overview, ivec2(gl_FragCoord.xy), 0) : now;
  if (showsSky(kept) == showsSky(now)) kept.rgb = mix(kept.rgb, now.rgb, 1.0 / (historyLength + 1.0));
}
