// The widest circle in each tile of what is nearer than the focus, in pixels.
#include "circle-of-confusion.glsl"

uniform sampler2D lensCircles;

out float widest;

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * LENS_TILE_PIXELS;
  float nearest = 0.0;
  for (int y = 0; y < LENS_TILE_PIXELS; y += 2) {
    for (int x = 0; x < LENS_TILE_PIXELS; x += 2) {
      vec2 circle = textureLod(lensCircles, vec2(corner + ivec2(x, y) + 1) / renderSize, 0.0).rg;
      nearest = min(nearest, circle.x / circle.y);
    }
  }
  widest = -nearest * widestCircle * pixelsPerSlope();
}
