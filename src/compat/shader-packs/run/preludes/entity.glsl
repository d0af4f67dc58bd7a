// Minecraft's attributes for all that is not terrain.
#include "blocks.glsl"
#include "generated/entity-attributes"

/** The colour of a plain mesh, such as the sky. */
uniform vec4 sh_tint;

/** Sunhewn keeps the hand small and close. This is about where Minecraft has it, which looks the same. */
const float HAND_SCALE = 3.5;
/** Packs know the block outline by its very colour. */
const vec4 OUTLINE_COLOR = vec4(0.0, 0.0, 0.0, 0.4);
const vec4 SELECTION_COLOR = vec4(1.0, 0.75, 0.2, 0.9);

void sh_readVertex() {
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
