#define VARYING out
#include "entity-corner.glsl"
#include "surface-varyings.glsl"
#include "vertex-light.glsl"

flat out vec4 entitySkin;

#if HAS_ENTITY_MOTION
/** On the last frame's screen: where the corner was, and where it would have been had only the camera moved. */
out vec3 lastPlace;
out vec3 unmovedPlace;

/** Homogeneous, as `reprojection` takes and gives. */
vec3 onLastScreen(vec3 position) {
  vec4 clip = viewProjection * vec4(position, 1.0);
  return (reprojection * vec4(0.5 * (clip.xy + clip.w), isOrthographic > 0.0 ? depthOfClip(clip) : nearPlane, clip.w)).xyw;
}
#endif

void main() {
  EntityCorner corner = readEntityCorner();
  PosedQuad posed = poseQuad(corner, 0);
  surfaceNormal = normalOfQuad(posed);
  gl_Position = NOWHERE;
  // All four corners ask this of the first, so that they agree.
  if (corner.quad.isOneSided > 0.0 && dot(surfaceNormal, rayTo(posed.corner)) >= 0.0) return;

  surfacePosition = placeOnQuad(posed, corner.share);
#if HAS_ENTITY_MOTION
  lastPlace = onLastScreen(placeOnQuad(poseQuad(corner, 1), corner.share));
  unmovedPlace = onLastScreen(surfacePosition);
#endif
  // Read again, so that what posing has no use for is fetched only now, and does not wait in registers.
  corner = readEntityCorner();
  int material = int(corner.look.material);
  surfaceUv = corner.uv;
  surfaceLight = corner.look.light;
  surfaceTintOpenness = vec4(mix(vec3(1.0), corner.look.tint, corner.quad.isTinted), 1.0);
  surfaceFlow = vec2(0.0);
  surfaceLayerMaterial = ivec2(corner.quad.textureLayer, material);
  surfaceShare = 1.0;
  entitySkin = vec4(corner.quad.tile, corner.quad.glow);
  lightVertex(surfacePosition, litNormal(surfacePosition, surfaceNormal, material), surfaceLight, material);
  gl_Position = viewProjection * vec4(surfacePosition, 1.0);
}
