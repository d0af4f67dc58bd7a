// How far each pixel's ray travels in water. Every surface that it enters adds the distance from there to the opaque
// scene, and every one that it leaves takes it off again. The second channel counts the same way: 1 means that the
// ray ends in water.
#include "common.glsl"

uniform sampler2D opaqueDepth;
in vec3 surfacePosition;
flat in float surfaceShare;
out vec2 waterPath;

void main() {
  float depth = texelFetch(opaqueDepth, ivec2(gl_FragCoord.xy), 0).r;
  if (gl_FragCoord.z <= depth || isDissolved(surfaceShare, gl_FragCoord.xy)) discard;
  float range = length(surfacePosition);
  float end = min(range * linearDepth(depth) / linearDepth(gl_FragCoord.z), endOfWaterPath());
  waterPath = vec2(max(end - range, 0.0), 1.0) * (gl_FrontFacing ? 1.0 : -1.0);
}
