// Minecraft's attributes for all that is not terrain.
#include "blocks.glsl"
#include "entity-corner.glsl"
#include "generated/mesh-attributes"

/** The colour of a plain mesh, such as the sky. */
uniform vec4 sh_tint;
uniform sampler2D entitySkins;

/** Sunhewn keeps the hand small and close. This is about where Minecraft has it, which looks the same. */
const float HAND_SCALE = 3.5;
/** Packs know the block outline by its very colour. */
const vec4 OUTLINE_COLOR = vec4(0.0, 0.0, 0.0, 0.4);
const vec4 SELECTION_COLOR = vec4(1.0, 0.75, 0.2, 0.9);

vec2 entityTextureAt(EntityQuad quad, vec2 share) {
  if (quad.textureLayer >= 0.0) return toAtlas(quad.uv + share.x * quad.uvRight + share.y * quad.uvUp, int(quad.textureLayer));
  share = mix(vec2(TILE_INSET), vec2(1.0 - TILE_INSET), share);
  return (quad.tile.xy + quad.uv + share.x * quad.uvRight + share.y * quad.uvUp) / vec2(textureSize(entitySkins, 0));
}

void readEntity() {
  EntityCorner corner = readEntityCorner();
  EntityQuad quad = corner.quad;
  PosedQuad posed = poseQuad(corner, 0);
  sh_normal = normalOfQuad(posed);
  bool facesAway = sh_drawKind == DRAW_ENTITY && dot(sh_normal, posed.corner) > 0.0;
  if (facesAway) {
    // Its back is drawn as a front, by winding it the other way. Some packs turn a back face's normal, and some do not.
    sh_normal = -sh_normal;
    corner.share = corner.share.yx;
  }
  sh_position.xyz = facesAway && quad.isOneSided > 0.0 ? posed.corner : placeOnQuad(posed, corner.share);
  // The direction in which u grows, and whether the texture is mirrored.
  vec3 tangent = posed.right * quad.uvRight.x + posed.up * quad.uvUp.x;
  vec3 bitangent = posed.right * quad.uvRight.y + posed.up * quad.uvUp.y;
  sh_tangent = vec4(normalize(tangent + 1e-9), dot(bitangent, cross(tangent, sh_normal)) < 0.0 ? -1.0 : 1.0);
  sh_uv = entityTextureAt(quad, corner.share);
  sh_midUv = entityTextureAt(quad, vec2(0.5));
  vec3 tint = quad.textureLayer < 0.0 ? vec3(1.0) : tintFor(int(quad.textureLayer), mix(vec3(1.0), corner.look.tint, quad.isTinted));
  sh_color.rgb = tint * mix(faceShade(sh_normal), 1.0, quad.glow);
  // As in Minecraft, what glows has block light of its own.
  sh_light = max(toLightmap(corner.look.light * 15.0), vec2(quad.glow * 240.0, 0.0));
}

void readMesh() {
  sh_position.xyz = vertexPosition * (sh_drawKind == DRAW_HAND ? HAND_SCALE : 1.0);
  sh_normal = vertexNormal;
  sh_tangent.xyz = normalize(cross(abs(vertexNormal.y) > 0.9 ? vec3(0.0, 0.0, -1.0) : vec3(0.0, 1.0, 0.0), vertexNormal));
  if (sh_drawKind == DRAW_PLAIN) {
    sh_uv = vertexUvLayerMaterial.xy;
    sh_color = vertexLight * sh_tint;
  } else if (sh_drawKind == DRAW_OUTLINE) {
    sh_color = vertexLight.a > 0.0 ? SELECTION_COLOR : OUTLINE_COLOR;
  } else {
    int tile = int(vertexUvLayerMaterial.z);
    sh_uv = toAtlas(vertexUvLayerMaterial.xy, tile);
    sh_midUv = toAtlas(vec2(0.5), tile);
    sh_color.rgb = tintFor(tile, vertexTint) * faceShade(vertexNormal);
    sh_light = toLightmap(vertexLight * 15.0);
  }
}

void sh_readVertex() {
  if (sh_drawKind == DRAW_ENTITY || sh_drawKind == DRAW_ENTITY_CASTER) readEntity();
  else readMesh();
}
