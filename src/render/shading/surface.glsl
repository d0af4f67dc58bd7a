// What lighting needs to know of a point, and how the gbuffers hold it:
//
//   gAlbedo   sRGB albedo, openness
//   gLight    red, green, blue and sky levels
//   gSurface  octahedral normal (two bytes), gloss (7 bits) and metal (1), glow (5 bits) and material (3)
#include "common.glsl"

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 albedo;
  vec4 light;
  float openness;
  float glow;
  float gloss;
  float metal;
  int material;
};

vec2 foldOctahedron(vec2 point) { return (1.0 - abs(point.yx)) * (step(0.0, point) * 2.0 - 1.0); }

vec4 packSurface(vec3 normal, float gloss, float metal, float glow, int material) {
  vec2 octant = normal.xz / (abs(normal.x) + abs(normal.y) + abs(normal.z));
  if (normal.y < 0.0) octant = foldOctahedron(octant);
  // 127 steps each way hold the axes exactly.
  return vec4(round(octant * 127.0) + 127.0, round(gloss * 127.0) * 2.0 + step(0.5, metal), round(glow * 31.0) * 8.0 + float(material)) / 255.0;
}

int unpackMaterial(vec4 stored) { return int(stored.w * 255.0 + 0.5) & 7; }

Surface unpackSurface(vec3 position, vec4 albedo, vec4 light, vec4 stored) {
  ivec4 bytes = ivec4(stored * 255.0 + 0.5);
  vec2 octant = vec2(bytes.xy - 127) / 127.0;
  float up = 1.0 - abs(octant.x) - abs(octant.y);
  if (up < 0.0) octant = foldOctahedron(octant);
  vec3 normal = normalize(vec3(octant.x, up, octant.y));
  return Surface(position, normal, albedo.rgb, light, albedo.a, float(bytes.w >> 3) / 31.0, float(bytes.z >> 1) / 127.0, float(bytes.z & 1), unpackMaterial(stored));
}
