// In the deferred pipeline, the sun, moon and stars are added to the lit picture and to its copy.
#include "fog.glsl"
#include "water-volume.glsl"

uniform sampler2D opaqueDepth;
uniform sampler2D waterPath;

layout(location = 0) out vec4 sceneColor;
layout(location = 1) out vec4 opaqueColor;

void addToSky(vec3 light) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (texelFetch(opaqueDepth, pixel, 0).r != SKY_DEPTH) discard;
  float inWater = int(eyeFluid) == FLUID_WATER ? 0.0 : max(texelFetch(waterPath, pixel, 0).r, 0.0);
  // Thin cloud must hide the sun's disc too, bright as it is.
  float clear = 1.0 - cloudsAt(gl_FragCoord.xy / renderSize).a;
  sceneColor = opaqueColor = vec4(light * clear * clear * clear * passedByWater(inWater), 0.0);
}
