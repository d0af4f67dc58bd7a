#include "opaque-depth.glsl"
#include "showroom.glsl"

uniform sampler2D gAlbedo;
uniform sampler2D gLight;
uniform sampler2D gSurface;
uniform sampler2D waterPath;

/** The normal before a normal map bent it. Nearly every face lies along the axes. */
vec3 faceNormal(Surface surface) {
  if (NORMAL_MAPS == 0) return surface.normal;
  vec3 size = abs(surface.normal);
  return normalize(sign(surface.normal) * step(maxOf(size) - 0.02, size));
}

/** `water` is the pixel of `waterPath`. */
bool isSubmerged(Surface surface, vec2 water) { return water.y + float(int(eyeFluid) == FLUID_WATER) > 0.5 || surface.material == MATERIAL_WATER; }

/** Reads the gbuffers at a pixel's middle. Returns false for the sky, which has only a position. */
bool findOpaqueSurface(vec2 uv, out Surface surface) {
  ivec2 pixel = ivec2(uv * renderSize);
  float depth = texelFetch(opaqueDepth, pixel, 0).r;
  surface = unpackSurface(positionAt(uv, depth), texelFetch(gAlbedo, pixel, 0), texelFetch(gLight, pixel, 0), texelFetch(gSurface, pixel, 0));
  vec3 onFloor;
  bool isFloor = depth == SKY_DEPTH && CLEARS_BACKGROUND == 0 && hitsShowroomFloor(uv, onFloor);
  if (isFloor) surface = showroomFloorAt(onFloor);
  if (HAS_SUBJECT == 1) surface = inShowroom(surface);
  return depth != SKY_DEPTH || isFloor;
}
