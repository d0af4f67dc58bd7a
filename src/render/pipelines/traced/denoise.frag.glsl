// One step of an à-trous wavelet filter, which is guided by variance. It blends a pixel with those that lie in its plane
// and differ from it by no more than noise could explain, so it does less and less as the samples mount.
#include "camera-ray.glsl"

uniform sampler2D filtered;
uniform sampler2D meanShape;
/** x is the distance between taps, in pixels. */
uniform vec4 spacing;

out vec4 result;

/** In standard errors. */
const float TOLERANCE = 2.5;
const float NORMAL_SHARPNESS = 24.0;
const float AIR_DEPTH_SHARE = 0.3;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 centre = texelFetch(filtered, pixel, 0);
  vec4 shape = texelFetch(meanShape, pixel, 0);
  result = centre;
  if (shape.a == 0.0 && IS_AIR == 0) return;
  vec3 normal = shape.xyz * inversesqrt(dot(shape.xyz, shape.xyz) + 1e-6);
  // An edge pixel shows several faces, and its mean normal is the shorter for it. It is like nothing, so it must take what it can.
  float flatness = saturate(square(dot(shape.xyz, shape.xyz)));
  float slack = (pixelBlocksAt(shape.a) * 0.7 + shape.a * 0.002) / max(square(flatness), 0.02);
  vec3 place = placeOf(pixel, shape.a);

  vec3 light = vec3(0.0);
  float variance = 0.0;
  float total = 0.0;
  for (int index = 0; index < 25; index++) {
    ivec2 offset = ivec2(index % 5, index / 5) - 2;
    ivec2 other = pixel + offset * int(spacing.x);
    if (other != clamp(other, ivec2(0), ivec2(renderSize) - 1)) continue;
    vec4 tap = texelFetch(filtered, other, 0);
    vec4 tapShape = texelFetch(meanShape, other, 0);
    float unlike = 0.35 * float(offset.x * offset.x + offset.y * offset.y);
#if IS_AIR
    // Lit air has no plane. It differs only by how much of it there is.
    unlike += abs(tapShape.a - shape.a) / (AIR_DEPTH_SHARE * min(tapShape.a, shape.a) + 1e-3);
#else
    unlike += tapShape.a > 0.0 ? 0.0 : 100.0;
    unlike += NORMAL_SHARPNESS * 0.25 * dot(tapShape.xyz - shape.xyz, tapShape.xyz - shape.xyz);
    unlike += abs(dot(placeOf(other, tapShape.a) - place, normal)) / slack;
#endif
    // Both errors count, so that a bright sample is spread over its neighbours, and not just dropped, which would darken the picture.
    unlike += luminance(abs(tap.rgb - centre.rgb)) / (TOLERANCE * length(vec2(tap.a, centre.a)) + 1e-6);
    float weight = exp(-unlike);
    light += tap.rgb * weight;
    variance += square(tap.a * weight);
    total += weight;
  }
  result = vec4(light, sqrt(variance)) / total;
}
