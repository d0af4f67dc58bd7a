// Fast approximate antialiasing: find the edge through a pixel, follow it to both ends, and blend across it by how
// far along its step the pixel lies.
#include "common.glsl"

uniform sampler2D displayColor;

/** Above the contrast between most neighbouring texels, so that pixel art is left alone. */
const float EDGE_CONTRAST = 0.17;
const float DARK_EDGE_CONTRAST = 0.05;
const int SEARCH_STEPS = 6;

float brightnessAt(vec2 uv) { return luminance(textureLod(displayColor, uv, 0.0).rgb); }

/** The distance in pixels to where an edge ends, and how the brightness changes there. */
vec2 followEdge(vec2 uv, vec2 along, float edgeBrightness, float tolerance) {
  vec2 end = vec2(0.0);
  for (int index = 1; index <= SEARCH_STEPS && abs(end.y) < tolerance; index++) {
    end.x += max(float(index) * 0.7, 1.0);
    end.y = brightnessAt(uv + along * end.x) - edgeBrightness;
  }
  return end;
}

vec3 antialiasedColor(vec2 uv) {
  vec2 pixel = 1.0 / renderSize;
  vec3 color = textureLod(displayColor, uv, 0.0).rgb;
  float centre = luminance(color);
  vec2 before = vec2(brightnessAt(uv - vec2(pixel.x, 0.0)), brightnessAt(uv - vec2(0.0, pixel.y)));
  vec2 after = vec2(brightnessAt(uv + vec2(pixel.x, 0.0)), brightnessAt(uv + vec2(0.0, pixel.y)));
  float brightest = maxOf(vec3(max(before, after), centre));
  float contrast = brightest + maxOf(-vec3(min(before, after), centre));
  if (contrast < max(DARK_EDGE_CONTRAST, brightest * EDGE_CONTRAST)) return color;

  vec4 corners = vec4(brightnessAt(uv - pixel), brightnessAt(uv + pixel * vec2(1.0, -1.0)), brightnessAt(uv + pixel * vec2(-1.0, 1.0)), brightnessAt(uv + pixel));
  vec2 curvature = 2.0 * abs(before + after - 2.0 * centre) + abs(corners.xx + corners.yz - 2.0 * before.yx) + abs(corners.zy + corners.ww - 2.0 * after.yx);
  vec2 axis = curvature.x > curvature.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  vec2 sides = vec2(dot(before, axis), dot(after, axis)) - centre;
  bool towardAfter = abs(sides.y) > abs(sides.x);
  float change = towardAfter ? sides.y : sides.x;
  vec2 across = axis * pixel * (towardAfter ? 1.0 : -1.0);

  vec2 onEdge = uv + across * 0.5;
  vec2 forward = followEdge(onEdge, axis.yx * pixel, centre + change * 0.5, abs(change) * 0.25);
  vec2 backward = followEdge(onEdge, -axis.yx * pixel, centre + change * 0.5, abs(change) * 0.25);
  vec2 nearer = forward.x < backward.x ? forward : backward;
  float blend = nearer.y * change > 0.0 ? 0.5 - nearer.x / (forward.x + backward.x) : 0.0;
  return textureLod(displayColor, uv + across * blend, 0.0).rgb;
}
