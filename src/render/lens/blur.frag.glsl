// Scatter as gather, in two layers. A pixel is the mean over its own circle of what lies at its depth or behind it. Over
// that goes whatever is nearer and has a circle that reaches it, by the share of the lens from which it would be seen.
#include "circle-of-confusion.glsl"

uniform sampler2D lensLight;
uniform sampler2D lensCircles;
uniform sampler2D lensReach;

in vec2 screenUv;
out vec4 blurred;

const float GOLDEN_ANGLE = 2.3999632;
/** A circle of this radius stays within its pixel. */
const float SHARP_PIXELS = 0.5;

struct Tap {
  vec4 light;
  float circle;
};

Tap centre;
vec4 ownLight, nearerLight;
float ownWeight, nearerCover;

Tap tapAt(vec2 offset, float level) {
  vec2 uv = screenUv + offset / renderSize;
  vec2 circle = textureLod(lensCircles, uv, level).rg;
  return Tap(textureLod(lensLight, uv, level) / circle.y, circle.x / circle.y * widestCircle * pixelsPerSlope());
}

/** Along a spiral that is densest in the middle, where the edge of a nearer thing with a small circle would be. */
void gather(float inner, float outer, bool isOwn) {
  int count = int(min(2.0 * (square(outer) - square(inner)) + 2.0, float(LENS_TAPS)));
  float stride = (outer - inner) / float(count);
  // One frame alone has no others to average its noise with, so there every pixel takes the same taps.
  vec2 noise = HAS_TAA == 1 ? vec2(pixelNoise(gl_FragCoord.xy), pixelNoise(gl_FragCoord.yx + 37.0)) : vec2(0.5);
  for (int index = 0; index < count; index++) {
    float range = inner + (float(index) + noise.x) * stride;
    float angle = float(index) * GOLDEN_ANGLE + noise.y * TAU;
    float area = TAU * range * stride;
    Tap tap = tapAt(vec2(cos(angle), sin(angle)) * range, 0.5 * log2(area) - 0.5 * float(HAS_TAA));
    float nearness = saturate((centre.circle - tap.circle) / (1.0 + 0.25 * abs(centre.circle)) - 0.5);
    float circle = max(abs(tap.circle), SHARP_PIXELS);
    float cover = nearness * saturate((circle - range) / max(stride, 1.0) + 0.5) * area / (PI * square(circle));
    nearerLight += tap.light * cover;
    nearerCover += cover;
    float weight = isOwn ? (1.0 - nearness) * area : 0.0;
    ownLight += tap.light * weight;
    ownWeight += weight;
  }
}

void main() {
  centre = tapAt(vec2(0.0), 0.0);
  float own = max(abs(centre.circle), SHARP_PIXELS);
  float reach = textureLod(lensReach, gl_FragCoord.xy / vec2(textureSize(lensReach, 0) * LENS_TILE_PIXELS), 0.0).r;
  ownWeight = PI * square(SHARP_PIXELS);
  ownLight = centre.light * ownWeight;
  nearerLight = vec4(0.0);
  nearerCover = 0.0;
  if (own > SHARP_PIXELS) gather(SHARP_PIXELS, own, true);
  if (reach > own + SHARP_PIXELS) gather(own, reach, false);
  vec4 light = mix(ownLight / ownWeight, nearerLight / max(nearerCover, 1e-6), min(nearerCover, 1.0));
  blurred = vec4(fromLight(light.rgb), light.a);
}
