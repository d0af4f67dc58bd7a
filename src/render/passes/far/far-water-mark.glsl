// The `farWater` target: the surface's height as a record has it, in two bytes, and its tint's square root in 5, 6 and 5 bits.
#include "common.glsl"

const vec3 TINT_STEPS = vec3(31.0, 63.0, 31.0);
const uvec3 TINT_SHIFTS = uvec3(11, 5, 0);

vec4 packFarWater(uint height, vec3 tint) {
  uvec3 bits = uvec3(round(tint * TINT_STEPS)) << TINT_SHIFTS;
  uint color = bits.r | bits.g | bits.b;
  return vec4(height >> 8, height & 255u, color >> 8, color & 255u) / 255.0;
}

struct FarWater {
  bool isSeen;
  /** Above the camera. */
  float height;
  vec3 tint;
};

/** `nearWater` is the pixel's `waterPath`. A ray that ends in near water has no use for far water. */
FarWater unpackFarWater(vec4 mark, vec2 nearWater) {
  uvec4 bytes = uvec4(mark * 255.0 + 0.5);
  float height = float(int(bytes.x << 8 | bytes.y) - FAR_HEIGHT_ORIGIN) + 8.0 / 9.0 - toWrappedWorld(vec3(0.0)).y;
  vec3 tint = vec3((uvec3(bytes.z << 8 | bytes.w) >> TINT_SHIFTS) & uvec3(TINT_STEPS)) / TINT_STEPS;
  return FarWater(bytes.x > 0u && nearWater.y == 0.0 && height < 0.0, height, tint * tint);
}

/** Where a pixel's ray meets a level surface under the camera. */
vec3 onLevel(vec2 uv, float height) {
  vec3 ray = directionAt(uv);
  return ray * height / min(ray.y, -1e-6);
}
