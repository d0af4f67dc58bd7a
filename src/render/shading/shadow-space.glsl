#include "common.glsl"

/** Across the light and along it, in blocks. */
vec3 toLightAxes(vec3 direction) {
  return vec3(dot(direction, shadowRight), dot(direction, shadowUp), -dot(direction, lightDirection));
}

vec3 toLightSpace(vec3 position) { return toLightAxes(position - focusPosition); }

/** A kept layer was drawn from another place and under a slightly different light, so each has its own matrix. */
float alongLayerAxis(vec3 lightSpace, int index, int axis) { return dot(shadowRows[index * 3 + axis], vec4(lightSpace, 1.0)); }

/** From −1 to 1 across a layer's square. */
vec2 placeInLayer(vec3 lightSpace, int index) { return vec2(alongLayerAxis(lightSpace, index, 0), alongLayerAxis(lightSpace, index, 1)); }

/** What a distorted map divides a place by: 1 at the rim, and less toward the centre, which so gets more texels. */
float distortion(vec2 place) {
#if SHADOWS_DISTORTED
  return mix(1.0 / float(DISTORTION_GAIN), 1.0, length(place));
#else
  return 1.0;
#endif
}

vec3 toShadowClip(vec3 lightSpace, int index) {
  vec2 place = placeInLayer(lightSpace, index);
  return vec3(place / distortion(place), alongLayerAxis(lightSpace, index, 2));
}

/** A caster that is nearer to the light than the map reaches is pressed flat onto it, and so still casts. */
vec4 casterClipPosition(vec3 position, int index) {
  vec3 clip = toShadowClip(toLightSpace(position), index);
  return vec4(clip.xy, max(clip.z, -1.0), 1.0);
}
