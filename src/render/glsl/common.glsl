#include "generated/frame"

const float PI = 3.14159265;
const float TAU = 2.0 * PI;

float saturate(float value) { return clamp(value, 0.0, 1.0); }
/** GLSL leaves smoothstep undefined for edges that fall. */
float fadeOut(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
float square(float value) { return value * value; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }
float maxOf(vec3 value) { return max(value.x, max(value.y, value.z)); }

/** A sine by whole cycles. A GPU's own loses precision as its argument grows. */
float wave(float cycles) { return sin(TAU * fract(cycles)); }

/** Three numbers from 0 to 1 for a cell. Integer arithmetic gives every GPU the same ones. */
vec3 hash3(ivec3 cell) {
  uvec3 bits = uvec3(cell);
  uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du;
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
  mixed = (mixed ^ (mixed >> 12)) * 0x297a2d39u;
  mixed ^= mixed >> 15;
  return vec3((uvec3(mixed) >> uvec3(0, 10, 20)) & 1023u) / 1024.0;
}

/** Interleaved gradient noise: neighbouring pixels differ so evenly that a small blur, or TAA, removes it. */
float pixelNoise(vec2 pixel) {
  return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))) + noisePhase * 0.375);
}

/** A camera-relative position in the world's own coordinates, with x and z wrapped. */
vec3 toWrappedWorld(vec3 position) { return position + cameraInSection + wrappedOrigin; }

vec3 positionAt(vec2 uv, float depth) {
  vec4 position = inverseViewProjection * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
  return position.xyz / position.w;
}

vec3 directionAt(vec2 uv) { return normalize(positionAt(uv, isOrthographic)); }

/** The distance along the camera's axis for a value of the depth buffer. */
float linearDepth(float depth) {
  float span = depth * (farPlane - nearPlane);
  return isOrthographic > 0.0 ? nearPlane + span : nearPlane * farPlane / (farPlane - span);
}

bool hasFocus() { return focusPosition != vec3(0.0); }
bool isSunless() { return sunlessSky.r > 0.0; }

/** Henyey and Greenstein's phase function, scaled so that even scattering gives 1. */
float scatteringPhase(float cosine, float forwardness) {
  float denominator = 1.0 + square(forwardness) - 2.0 * forwardness * cosine;
  return (1.0 - square(forwardness)) / (denominator * sqrt(denominator));
}
