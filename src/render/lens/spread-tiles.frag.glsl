// The widest circle of the foreground that reaches each tile, which is how far its pixels must look.
#include "circle-of-confusion.glsl"

uniform sampler2D lensTiles;

out float reach;

/** In tiles: from anywhere in one to anywhere in the next, which is filtered with it. */
const float SLACK = 2.0;

void main() {
  int tiles = int(widestCircle * pixelsPerSlope() / float(LENS_TILE_PIXELS) + SLACK);
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 last = min(here + tiles, textureSize(lensTiles, 0) - 1);
  reach = 0.0;
  for (int y = max(here.y - tiles, 0); y <= last.y; y++) {
    for (int x = max(here.x - tiles, 0); x <= last.x; x++) {
      float circle = texelFetch(lensTiles, ivec2(x, y), 0).r;
      if (circle > (length(vec2(ivec2(x, y) - here)) - SLACK) * float(LENS_TILE_PIXELS)) reach = max(reach, circle);
    }
  }
}
