// A ray from the eye in each texel. The last mipmap is their mean, which lights what the volume has nothing for.
#include "voxel-rays.glsl"

out vec4 probe;

const float EASE_SECONDS = 0.7;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int index = texel.y * PROBE_TEXELS + texel.x;
  vec3 direction = sphereDirection(index, PROBE_TEXELS * PROBE_TEXELS);
  ivec3 cell = ivec3(-volumeCorner);
  // Under open sky, sky light already tells all that this would. A camera that orbits may be outside the volume.
  float indoors = hasFocus() ? 0.0 : square(1.0 - eyeSkyLight) * bounceShare;
  vec3 share = vec3(0.0);
  if (indoors > 0.0) share = traceRay(cell, direction, index, true) / bounceUnit() * indoors;
  bool eases = hasBounceHistory > 0.0;
  probe = vec4(mix(share, texelFetch(eyeProbe, texel, 0).rgb, eases ? exp(-elapsedSeconds / EASE_SECONDS) : 0.0), 1.0);
}
