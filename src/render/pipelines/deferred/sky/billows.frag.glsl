// One slice of a tiling 3D Worley noise, drawn once. It is low inside round lumps and high between them.
#include "common.glsl"

uniform int layer;
in vec2 screenUv;
out float billow;

float distanceToLump(vec3 uvw, float period) {
  vec3 point = uvw * period;
  float nearest = 1.0;
  for (int index = 0; index < 27; index++) {
    vec3 cell = floor(point) + vec3(index % 3, (index / 3) % 3, index / 9) - 1.0;
    nearest = min(nearest, distance(point, cell + hash3(ivec3(mod(cell, period)) + int(period))));
  }
  return nearest * nearest;
}

void main() {
  vec3 uvw = vec3(screenUv, (float(layer) + 0.5) / float(BILLOW_TEXELS));
  billow = 1.15 * distanceToLump(uvw, 5.0) + 0.6 * distanceToLump(uvw, 12.0);
}
