// The mean of a picture over the overview's frames, which smooths its edges and its noise.
#include "common.glsl"

uniform sampler2D source;
uniform sampler2D kept;
uniform sampler2D opaqueDepth;

in vec2 screenUv;
out vec4 mean;

/** A ray that meets a thing's outline must not take on the bright sky behind it. Readers divide by alpha. */
const float SKY_WEIGHT = 0.01;

void main() {
  mean = textureLod(source, screenUv, 0.0);
#if FAVOURS_SURFACES
  mean = vec4(mean.rgb, 1.0) * (textureLod(opaqueDepth, screenUv, 0.0).r == SKY_DEPTH ? SKY_WEIGHT : 1.0);
#endif
  if (historyLength > 0.0) mean = mix(textureLod(kept, screenUv, 0.0), mean, 1.0 / (historyLength + 1.0));
}
