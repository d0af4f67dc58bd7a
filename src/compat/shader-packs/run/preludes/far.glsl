// The attributes that Distant Horizons gives, from a record of far terrain. It has colours, and no textures.
#include "blocks.glsl"
#include "far-vertex.glsl"

uniform sampler2D sh_atlas;

void sh_readVertex() {
  bool isWater = sh_drawKind == DRAW_TRANSLUCENT;
  FarVertex vertex = readFarVertex(isWater);
  int tile = int(farTexture(vertex.record));
  // Water is blended, so its quads must not overlap.
  sh_position.xyz = isWater ? vertex.position : overlapped(vertex, false);
  sh_normal = vertex.normal;
  // Here alone, Iris gives the place in the lightmap, from 1/32 to 31/32, in place of 0 to 240.
  sh_light = (toLightmap(vec4(vec3(farIsLava(vertex.record) * 15u), farSky(vertex.record))) + 8.0) / 256.0;
  sh_material = tableEntry(uint(tile)).w;

  vec4 mean = textureLod(sh_atlas, toAtlas(vec2(0.5), tile), log2(float(sh_atlasTiles.y)));
  sh_color = vec4(mean.rgb * tintFor(tile, toLinear(farTintColor(vertex.record))) * faceShade(sh_normal), isWater ? mean.a : 1.0);
}
