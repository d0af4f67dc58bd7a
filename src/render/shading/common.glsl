#include "generated/frame"

const float PI = 3.14159265;
const float TAU = 2.0 * PI;
/** Beyond this many blocks nothing shows through water, and half floats grow coarse. */
const float LONGEST_WATER_PATH = 200.0;
/** A quad that has this for the clip position of all its corners is not drawn. */
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

float saturate(float value) { return clamp(value, 0.0, 1.0); }
/** GLSL leaves smoothstep undefined for edges that fall. */
float fadeOut(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
float square(float value) { return value * value; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }
float maxOf(vec3 value) { return max(value.x, max(value.y, value.z)); }

vec3 toLinear(vec3 srgb) { return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb)); }
/** `width` is a constant power of two, so that no GPU has to divide. */
ivec2 tableTexel(int index, int width) { return ivec2(index & (width - 1), index >> int(log2(float(width)) + 0.5)); }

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
float gradientNoise(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }
float pixelNoise(vec2 pixel) { return fract(gradientNoise(pixel) + noisePhase * 0.375); }

/** For a surface of which only a share of the pixels is drawn. */
bool isDissolved(float share, vec2 pixel) { return share < 1.0 && pixelNoise(pixel) >= share; }

/** A camera-relative position in the world's own coordinates, with x and z wrapped. */
vec3 toWrappedWorld(vec3 position) { return position + eyeInWorld; }

/** Depth is reversed. It is 1 at the near plane and this for the sky. */
const float SKY_DEPTH = 0.0;

/** The distance along the camera's axis for a value of the depth buffer. */
float linearDepth(float depth) {
  return isOrthographic > 0.0 ? mix(farPlane, nearPlane, depth) : nearPlane / max(depth, nearPlane / farPlane);
}

/** The inverse. The rasteriser's own depth passes through a value near −1, and has lost most digits at a distance. */
float depthAtRange(float range) { return nearPlane / range; }
float depthOfClip(vec4 clip) { return isOrthographic > 0.0 ? clip.z * 0.5 + 0.5 : depthAtRange(clip.w); }
float depthOf(vec3 position) { return depthOfClip(viewProjection * vec4(position, 1.0)); }

vec3 positionAt(vec2 uv, float depth) {
  vec4 position = screenToWorld * vec4(uv, depth, 1.0);
  return position.xyz / max(position.w, 1.0 / farPlane);
}

vec3 directionAt(vec2 uv) { return normalize((screenToWorld * vec4(uv, SKY_DEPTH, 1.0)).xyz); }

/** A large picture is drawn in tiles. These go between a place on the screen and one on the whole picture. */
vec2 toPictureUv(vec2 uv) { return windowInPicture.xy + uv * windowInPicture.zw; }
vec2 toScreenUv(vec2 uv) { return (uv - windowInPicture.xy) / windowInPicture.zw; }
float pictureRows() { return renderSize.y / windowInPicture.w; }

bool hasFocus() { return focusRange > 0.0; }
/** How far off a ray through water ends, if it meets nothing. */
float endOfWaterPath() { return focusRange + fogEnd + LONGEST_WATER_PATH; }
bool isSunless() { return sunlessSky.r > 0.0; }

/** Henyey and Greenstein's phase function, scaled so that even scattering gives 1. */
float scatteringPhase(float cosine, float forwardness) {
  float denominator = 1.0 + square(forwardness) - 2.0 * forwardness * cosine;
  return (1.0 - square(forwardness)) / (denominator * sqrt(denominator));
}
