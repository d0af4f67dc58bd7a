#version 330 compatibility
// Mirrors the shore in the water, by following each reflected ray across the picture that is now lit.
#include "/lib/common.glsl"
#include "/lib/sky.glsl"
#include "/lib/water.glsl"

uniform sampler2D colortex0;
uniform sampler2D colortex5; // The water's normal.
uniform sampler2D depthtex0, depthtex1;
uniform mat4 gbufferProjection;

in vec2 uv;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 outColor;

vec3 toView(vec3 screen) {
  vec4 view = gbufferProjectionInverse * vec4(screen * 2.0 - 1.0, 1.0);
  return view.xyz / view.w;
}

// Where on the screen a ray meets something, and in z how far to trust that.
vec3 trace(vec3 start, vec3 direction) {
  float before = 0.0, stride = 0.5;
  vec3 hit = vec3(0.0);
  for (int i = 0; i < 22; i++) {
    vec3 point = start + direction * (before + stride);
    vec4 clip = gbufferProjection * vec4(point, 1.0);
    vec2 screen = clip.xy / clip.w * 0.5 + 0.5;
    float depth = textureLod(depthtex1, screen, 0.0).r;
    float behind = toView(vec3(screen, depth)).z - point.z;
    bool isInside = depth < 1.0 && behind > 0.0 && behind < stride * 2.0 + 1.0;
    float border = min(min(screen.x, 1.0 - screen.x) * 4.0, 1.0 - screen.y);
    // Strides grow until one ends inside something, and are then halved to close in on its surface.
    if (isInside) hit = vec3(screen, max(smoothstep(0.0, 0.1, border), 1e-3));
    else before += stride;
    stride *= hit.z > 0.0 ? 0.5 : 1.3;
  }
  return hit;
}

void main() {
  outColor = texture(colortex0, uv);
#ifdef REFLECTIONS
  vec4 water = texture(colortex5, uv);
  if (water.a < 0.5 || isEyeInWater != 0) return;

  vec3 position = toView(vec3(uv, texture(depthtex0, uv).r));
  vec3 normal = normalize(mat3(gbufferModelView) * (water.xyz * 2.0 - 1.0));
  vec3 ray = normalize(position);
  vec3 hit = trace(position, reflect(ray, normal));
  // The water already mirrors the sky, which this takes the place of.
  float share = min(fresnelOf(ray, normal) * 2.0, 0.9) * hit.z;
  outColor.rgb = mix(outColor.rgb, textureLod(colortex0, hit.xy, 0.0).rgb, share);
#endif
}
