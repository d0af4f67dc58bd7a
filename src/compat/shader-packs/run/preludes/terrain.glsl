// Minecraft's terrain attributes, from a quad record.
#include "blocks.glsl"
#include "decoration.glsl"
#include "terrain-vertex.glsl"
#include "showroom-floor.glsl"

uniform bool sh_separatesOcclusion;
uniform float sh_occlusionLevel;

/** What Minecraft takes off a corner for each closed cell beside it. */
const float OCCLUSION_STEP = 0.2;

vec3 cornerPlace(uvec4 corner) { return vec3(cornerX(corner), cornerY(corner), cornerZ(corner)); }

/** The direction in which u grows, and in w whether the texture is mirrored. */
vec4 tangentOf(uvec4 first, uvec4 second, uvec4 third, vec3 normal) {
  vec3 along = cornerPlace(second) - cornerPlace(first);
  vec3 across = cornerPlace(third) - cornerPlace(first);
  vec2 uvAlong = textureCoordinate(second).xy - textureCoordinate(first).xy;
  vec2 uvAcross = textureCoordinate(third).xy - textureCoordinate(first).xy;
  float area = uvAlong.x * uvAcross.y - uvAcross.x * uvAlong.y;
  if (area == 0.0) return vec4(normalize(along + 1e-3), 1.0);
  vec3 tangent = normalize((along * uvAcross.y - across * uvAlong.y) / area);
  vec3 bitangent = (across * uvAlong.x - along * uvAcross.x) / area;
  return vec4(tangent, dot(bitangent, cross(tangent, normal)) < 0.0 ? -1.0 : 1.0);
}

void readQuadRecord() {
  TerrainVertex vertex = readTerrainVertex();
  uvec4 record = vertex.record;
  uvec4 corners[3];
  for (int index = 0; index < 3; index++)
    corners[index] = texelFetch(quadTemplates, tableTexel(int(quadTemplate(record)) * 4 + index, TEMPLATE_TABLE_WIDTH), 0);
  int material = int(cornerMaterial(vertex.corner));
  bool isFluid = material == MATERIAL_WATER || material == MATERIAL_LAVA;

  sh_position.xyz = vertex.position;
  sh_normal = normalize(templateNormal(vertex.corner));
  // Where Minecraft has a quad for each side, Sunhewn draws one from both.
  bool mayTurn = sh_drawKind == DRAW_CUTOUT || sh_drawKind == DRAW_TRANSLUCENT;
  if (mayTurn && dot(sh_normal, vertex.position) > 0.0) {
    bool hasBack = sh_drawKind == DRAW_CUTOUT ? material != MATERIAL_ONE_SIDED : isFluid;
    vec3 firstCorner = vertex.position + (cornerPlace(corners[0]) - cornerPlace(vertex.corner)) / float(TEMPLATE_POSITION_STEPS);
    if (hasBack) sh_normal = -sh_normal;
    else sh_position.xyz = firstCorner;
  }
  sh_tangent = tangentOf(corners[0], corners[1], corners[2], sh_normal);

  vec3 coordinate = textureCoordinate(vertex.corner);
  int tile = material == MATERIAL_SHOWROOM_FLOOR ? sh_floorTile : int(coordinate.z);
  sh_uv = toAtlas(coordinate.xy, tile);
  sh_midUv = toAtlas(0.5 * (textureCoordinate(corners[0]).xy + textureCoordinate(corners[2]).xy), tile);

  // As in Minecraft, what gives light is lit by at least that and is never occluded. Packs know it by this.
  ivec4 block = tableEntry(cornerState(vertex.corner));
  sh_light = max(toLightmap(cornerLevels(vertex)), vec2(block.y * 16, material == MATERIAL_SHOWROOM_FLOOR ? FLOOR_LEAST_SKY : 0.0));
  float closed = isFluid || material == MATERIAL_PLANT || block.y > 0 ? 0.0 : float((quadCorners(record) >> (vertex.cornerIndex * 4u)) & 3u);
  float openness = 1.0 - closed * OCCLUSION_STEP * sh_occlusionLevel;
  float shade = openness * (material == MATERIAL_PLANT ? 1.0 : faceShade(sh_normal));
  vec3 tint = tintFor(tile, biomeColor(vertex));
  if (sh_drawKind == DRAW_DECORATION) {
    vec4 ink = decorationInk(record);
    tint = ink.rgb;
    // As in Minecraft, glowing text has full block light.
    sh_light = max(toLightmap(decorationLevels(record)), vec2(ink.a > 0.0 ? 240.0 : 0.0, 0.0));
  }
  sh_color = sh_separatesOcclusion ? vec4(tint, shade) : vec4(tint * shade, 1.0);

  sh_entity = vec4(block.x, isFluid ? 1.0 : -1.0, 0.0, 1.0);
  sh_midBlock = vec4(-vertex.fromMiddle * 64.0, block.y);
}

void sh_readVertex() {
  if (sh_drawKind == DRAW_SHOWROOM_FLOOR) readFloorPlane();
  else readQuadRecord();
}
