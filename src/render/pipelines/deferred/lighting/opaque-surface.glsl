#include "showroom.glsl"

uniform sampler2D gAlbedo;
uniform sampler2D gLight;
uniform sampler2D gSurface;
uniform sampler2D opaqueDepth;

/** Reads the gbuffers at this pixel. Returns false for the sky, which has only a position. */
bool findOpaqueSurface(vec2 uv, out Surface surface) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = texelFetch(opaqueDepth, pixel, 0).r;
  surface = unpackSurface(positionAt(uv, depth), texelFetch(gAlbedo, pixel, 0), texelFetch(gLight, pixel, 0), texelFetch(gSurface, pixel, 0));
  vec3 onFloor;
  bool isFloor = depth == SKY_DEPTH && CLEARS_BACKGROUND == 0 && hitsShowroomFloor(uv, onFloor);
  if (isFloor) surface = showroomFloorAt(onFloor);
  if (IS_SHOWROOM == 1) surface = inShowroom(surface);
  return depth != SKY_DEPTH || isFloor;
}
