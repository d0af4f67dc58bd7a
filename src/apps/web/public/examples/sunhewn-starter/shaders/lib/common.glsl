// Every program that lights or moves anything starts with this.
//
// A position is in one of three spaces:
//   view     from the eye, turning with it
//   player   from the eye, along the world's axes
//   world    player + cameraPosition
#include "/lib/settings.glsl"

uniform mat4 gbufferModelView, gbufferModelViewInverse, gbufferProjectionInverse;
uniform mat4 shadowModelView, shadowModelViewInverse, shadowProjection;
uniform vec3 cameraPosition, sunPosition, shadowLightPosition, fogColor;
uniform float frameTimeCounter, rainStrength, far, viewWidth, viewHeight;
uniform int isEyeInWater;
// False in the Nether and the End.
uniform bool hasSkylight;

// From shaders.properties. Each goes from 0 to 1.
uniform float daylight, dusk, outdoors;

// What a pixel of colortex1 shows. Where nothing is drawn it stays 0, which is the sky.
const float FAR_LAND = 0.25;
const float SURFACE = 0.5;
const float HAND = 1.0;

vec3 viewToPlayer(vec3 position) {
  return (gbufferModelViewInverse * vec4(position, 1.0)).xyz;
}

vec3 directionInWorld(vec3 viewDirection) {
  return normalize(mat3(gbufferModelViewInverse) * viewDirection);
}

// Textures are stored for the eye. Light adds up properly only once that curve is undone.
vec3 toLinear(vec3 color) {
  return pow(max(color, 0.0), vec3(2.2));
}

float luminance(vec3 color) {
  return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
