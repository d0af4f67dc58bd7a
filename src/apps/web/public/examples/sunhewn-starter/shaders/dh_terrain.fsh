#version 330 compatibility
// Far terrain has a depth buffer of its own, so it is lit here, where its position is known.
#include "/lib/common.glsl"
#include "/lib/light.glsl"
#include "/lib/water.glsl"

uniform sampler2D depthtex1;

in vec2 levels;
in vec3 position, normal, tint;
flat in int isWater;

/* RENDERTARGETS: 0,1 */
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outLevels;

void main() {
  // It runs on under the near terrain. Its water is drawn after that, and must not cover it.
  bool isHidden = isWater == 1 && texelFetch(depthtex1, ivec2(gl_FragCoord.xy), 0).r < 1.0;
  if (isHidden || length(position.xz) < far * 0.8) discard;

  vec3 color = toLinear(tint) * lightAt(position, normal, levels);
  if (isWater == 1) {
    vec3 ray = normalize(position);
    vec3 surface = mix(throughWater(color, 20.0, 1.0), color, 0.15);
    color = mix(surface, clearSky(reflect(ray, normal)), fresnelOf(ray, normal));
  }
  outColor = vec4(withFog(color, position), 1.0);
  outLevels = vec4(levels, FAR_LAND, 1.0);
}
