// What a ray finds where it stops.
#include "normal-map.glsl"
#include "rays.glsl"
#include "showroom.glsl"

struct Found {
  /** Its normal is turned to the ray, and its position is from the camera. */
  Surface surface;
  /** The normal of its quad, which a normal map has not tilted. */
  vec3 face;
  /** Below the grid for a showroom's floor, where that goes on past it. */
  ivec3 cell;
  float alpha;
  int textureLayer;
  bool isFront;
  bool isTranslucent;
  /** Its light is sampled directly, so a ray that meets it by chance must not add it again. */
  bool isLamp;
};

uvec4 entryOf(Hit hit) { return cellIsCube(uvec4(hit.word)) == 1u ? wordAt(hit.entry) : uvec4(hit.entry); }

/** One is met only from inside the ground, where there is no light. */
bool isHiddenFace(Hit hit) { return entryQuad(entryOf(hit)) == 0u; }

/** `blocksPerPixel` picks the mipmap. */
Found findSurface(Hit hit, vec3 place, vec3 direction, float blocksPerPixel) {
  uvec4 entry = entryOf(hit);
  TracedQuad quad = quadOf(entry);
  uvec4 traits = traitsOf(quad);
  vec3 position = place + gridCorner.xyz;
  int material = int(traitMaterial(traits));
  int level = int(clamp(log2(blocksPerPixel * texelsPerBlock), 0.0, log2(texelsPerBlock)));
  vec3 tint = tintOf(quad, position);
  vec2 shares = sharesOfEdges(quad, place - vec3(hit.cell) - scatterIn(hit.cell) * float(entryIsScattered(entry)));
  Texel texel = texelOf(quad, shares, level, tint);
  if (material == MATERIAL_WATER) texel.albedo = tint;
  if (material == MATERIAL_LAVA) {
    texel.glow = lavaHeat(toWrappedWorld(position));
    texel.albedo = lavaAlbedo(texel.albedo, texel.glow);
  }
  bool isFront = dot(quad.plane.xyz, direction) < 0.0;
  vec4 light = vec4(0.0, 0.0, 0.0, float(cellSky(uvec4(hit.word))) / 15.0);
  Surface surface = Surface(position, isFront ? quad.plane.xyz : -quad.plane.xyz, texel.albedo, light, 1.0, texel.glow, texel.gloss, texel.metal, material);
  if (isHiddenFace(hit)) surface = Surface(position, -direction, vec3(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, MATERIAL_SOLID);
  vec3 face = surface.normal;
  bool isTranslucent = int(traitOpacity(traits)) == OPACITY_TRANSLUCENT;
#if NORMAL_MAPS
  if (isFront && !isTranslucent && int(traitSource(traits)) == SOURCE_BLOCKS) {
    vec2 steps = vec2(length(quad.right.xyz), length(quad.up.xyz)) * blocksPerPixel;
    surface = withNormalMap(surface, uvOf(quad, shares), quad.uvRight * steps.x, quad.uvUp * steps.y, normalize(quad.right.xyz), normalize(quad.up.xyz), int(quad.textureLayer));
  }
#endif
  return Found(surface, face, hit.cell, texel.alpha, int(quad.textureLayer), isFront, isTranslucent, traitIsLamp(traits) == 1u);
}

/** How far off a showroom's floor is, which goes on past the grid. */
float alongToFloor(vec3 origin, vec3 direction) {
  float height = toWrappedWorld(origin + gridCorner.xyz).y;
  return IS_SHOWROOM == 1 && CLEARS_BACKGROUND == 0 && direction.y < 0.0 && height > 0.0 ? min(-height / direction.y, farPlane) : ENDLESS;
}

Found floorAt(vec3 place) { return Found(showroomFloorAt(place + gridCorner.xyz), vec3(0.0, 1.0, 0.0), ivec3(-1), 1.0, 0, true, false, false); }
