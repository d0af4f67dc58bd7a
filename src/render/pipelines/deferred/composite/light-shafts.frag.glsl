// How much sunlit air, or water, each pixel looks through. Marched through the shadow map at half size.
#include "beams.glsl"
#include "indoors.glsl"
#include "shadow-color.glsl"

uniform sampler2D sceneDepth;

in vec2 screenUv;
/** The share of direct light that is scattered toward the eye, and the depth that it was marched to. */
out vec4 shafts;

void main() {
  float depth = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy) * 2, 0).r;
  Beams beams = beamsToward(positionAt(screenUv, depth), eyeIsReachedBySky());
  float dither = pixelNoise(gl_FragCoord.xy);
  vec3 lit = vec3(0.0);
  if (beams.strength > 0.0) {
    for (int index = 0; index < SHAFT_STEPS; index++) {
      float along = (float(index) + dither) / float(SHAFT_STEPS);
      float shadow = shadowInAir(beams.ray * along);
      if (shadow > 0.0) lit += shadow * beamDensity(beams, along) * sqrt(shadowColorAt(beams.ray * along));
    }
  }
  shafts = vec4(beams.strength * lit / float(SHAFT_STEPS), linearDepth(depth));
}
