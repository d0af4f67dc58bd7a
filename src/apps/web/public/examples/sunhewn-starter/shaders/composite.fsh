#version 330 compatibility
// Lights each pixel once, from what the gbuffers programs recorded.
#include "/lib/common.glsl"
#include "/lib/light.glsl"
#include "/lib/water.glsl"

uniform sampler2D colortex0; // The surface's colour. On the sky: the sun, moon and stars.
uniform sampler2D colortex1; // The light of blocks, the light of the sky, and the kind of surface.
uniform sampler2D colortex2; // The normal.
uniform sampler2D colortex3; // The translucent layer, already lit.
uniform sampler2D colortex4; // Whether there is water, and the sky's light on it.
uniform sampler2D depthtex0; // The depth of the nearest thing.
uniform sampler2D depthtex1; // The depth of the nearest opaque thing.

// GLSL does not know the formats' names, so they go in a comment. The game reads them all the same.
/*
const int colortex0Format = RGBA16F;
const int colortex3Format = RGBA16F;
const int colortex5Format = RGBA16F;
*/
const vec4 colortex0ClearColor = vec4(0.0, 0.0, 0.0, 1.0);
const vec4 colortex1ClearColor = vec4(0.0, 0.0, 0.0, 0.0);

in vec2 uv;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 outColor;

// In player space.
vec3 positionAt(float depth, bool isHand) {
  vec3 clip = vec3(uv, depth) * 2.0 - 1.0;
  // The hand's depth is squeezed, so that it never sinks into a wall. Its shadows need its true place.
  if (isHand) clip.z /= MC_HAND_DEPTH;
  vec4 view = gbufferProjectionInverse * vec4(clip, 1.0);
  return viewToPlayer(view.xyz / view.w);
}

// Across a flat face, a pixel's depth is the mean of its neighbours'. Where it is not, there is an edge.
float ink(float depth) {
  vec2 across = vec2(1.0 / viewWidth, 0.0);
  vec2 up = vec2(0.0, 1.0 / viewHeight);
  float around = texture(depthtex1, uv - across).r + texture(depthtex1, uv + across).r;
  around += texture(depthtex1, uv - up).r + texture(depthtex1, uv + up).r;
  return smoothstep(0.004, 0.012, (around / 4.0 - depth) / max(1.0 - depth, 1e-4));
}

void main() {
  vec3 color = toLinear(texture(colortex0, uv).rgb);
  vec3 data = texture(colortex1, uv).xyz;
  bool isSky = data.z < FAR_LAND * 0.5;
  bool isFar = !isSky && data.z < (FAR_LAND + SURFACE) * 0.5;
  bool isHand = data.z > (SURFACE + HAND) * 0.5;

  vec3 nearest = positionAt(texture(depthtex0, uv).r, isHand);
  float depth = texture(depthtex1, uv).r;
  vec3 position = isHand ? nearest : positionAt(depth, false);

  if (isSky) {
    // The sky is never shaded: it is not in the shadow map, and has no normal.
    vec3 direction = normalize(position);
    vec3 lights = color * 3.0 * smoothstep(-0.02, 0.03, direction.y);
    color = withClouds(clearSky(direction) + lights, direction);
    if (direction.y < 0.0) color *= outdoors;
  } else if (isFar) {
    color = texture(colortex0, uv).rgb;
  } else {
    vec3 normal = normalize(texture(colortex2, uv).xyz * 2.0 - 1.0);
    color *= lightAt(position, normal, data.xy);
#ifdef CEL_SHADING
    color *= 1.0 - 0.85 * ink(depth);
#endif
  }

  // The water between its surface and whatever lies behind.
  vec2 water = texture(colortex4, uv).xy;
  bool isBehindWater = water.x > 0.5 && isEyeInWater == 0 && !isHand;
  if (isBehindWater) color = throughWater(color, distance(nearest, position), water.y * water.y);
  if (isBehindWater || !(isSky || isFar)) color = withFog(color, isBehindWater ? nearest : position);

  vec4 layer = texture(colortex3, uv);
  color = color * (1.0 - layer.a) + layer.rgb;

  // The water between the eye and the nearest thing. It is thinned, so that a diver can see.
  if (isEyeInWater == 1) color = throughWater(color, 1.5 + length(nearest) * 0.6, 0.3 + 0.7 * outdoors);
  outColor = vec4(color, 1.0);
}
