// Far terrain, with the blocks' own textures, so that it is lit as all the rest is.
#define VARYING in
#include "block-texture.glsl"
#include "far-varyings.glsl"
#include "generated/far-layout"
#include "near-cover.glsl"
#include "surface-output.glsl"
#include "tints.glsl"

/** The mean openness that near terrain has over the same ground: where it is open, and where it is walled in. */
const vec2 TOP_OPENNESS = vec2(0.92, 0.74);
const float WALL_FOOT_OPENNESS = 0.6;
/** A crown's holes and hollows, which a box lacks. */
const float LEAF_OPENNESS = 0.8;
/** What is taken to lie behind ice and glass. */
const vec3 BEHIND_CLEAR = vec3(0.05, 0.09, 0.11);
const vec3 LAMP_COLOR = vec3(0.8, 0.3, 0.06);

/** Puts a window in the middle of each cell's side. It is never less than a pixel wide, or it would twinkle. */
void addLamp(inout Texel texel, float along, float pixelBlocks) {
  float halfWidth = max(max(0.5, farCellBlocks / 10.0), 0.6 * pixelBlocks);
  if (abs(fract(along / farCellBlocks) - 0.5) * farCellBlocks > halfWidth) return;
  texel.glow = fadeOut(0.1, 0.5, daylight) * 0.8;
  texel.albedo = mix(texel.albedo * 0.35, LAMP_COLOR, texel.glow);
}

/** Stands for the corners and hollows of the blocks that a box replaces. Without it, a cliff or a wood is one flat tone. */
float opennessAt(vec3 world, bool isLeaves) {
  vec3 inside = world - farNormal * 0.5;
  float belowTop = float(int(farTop(farRecord)) - FAR_HEIGHT_ORIGIN) - world.y;
  float openness = TOP_OPENNESS[farOcclusion(farRecord)];
  if (farNormal.y < 0.5) {
    float stagger = hash3(ivec3(floor(inside.xz / farCellBlocks), 0)).x;
    openness = mix(0.95, WALL_FOOT_OPENNESS, saturate(belowTop / farCellBlocks)) * (0.78 + 0.44 * stagger);
  }
  if (isLeaves) openness *= LEAF_OPENNESS * (0.35 + 1.3 * hash3(ivec3(floor(inside * 2.0 / farCellBlocks))).x);
  return min(openness, 1.0);
}

void main() {
  vec3 world = toWrappedWorld(farPosition);
  vec2 plane = planeCoordinates(world, farNormal);
  vec2 perX = dFdx(plane);
  vec2 perY = dFdy(plane);
#if DISSOLVES
  float dither = pixelNoise(gl_FragCoord.xy);
  // A wall on a column's border belongs to the column behind it.
  if (dither < max(farShown.x, coverAt(farPosition - farNormal * 0.5)) || dither >= farShown.y) discard;
#endif

  vec3 tint = farColor;
  if (farTint(farRecord) != 0xffffffu) tint = withDryPatches(tint, farPosition);
  Texel texel = sampleDistantBlock(fract(plane), perX, perY, int(farTexture(farRecord)), tint);
  if (farIsClear(farRecord) == 1u) texel.albedo = mix(BEHIND_CLEAR, texel.albedo, texel.alpha);
  if (int(farLight(farRecord)) == FAR_LIGHT_LAMP && farNormal.y == 0.0) addLamp(texel, plane.x, abs(perX.x) + abs(perY.x));
  bool isLeaves = farIsLeaves(farRecord) == 1u;

  float openness = AMBIENT_OCCLUSION == 1 ? opennessAt(world, isLeaves) : 1.0;
  writeSurface(Surface(farPosition, farNormal, texel.albedo, farLevels(farRecord), openness, texel.glow, texel.gloss, texel.metal, farMaterial(farRecord)));
}
