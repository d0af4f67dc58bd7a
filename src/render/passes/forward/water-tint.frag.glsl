// Blending can only veil a bed. This first multiplies it by the colour that water leaves, which makes shallows turquoise.
#include "clear-near.glsl"

in vec3 surfacePosition;
flat in float surfaceShare;
out vec4 factor;

const vec3 LEFT_BY_WATER = vec3(0.42, 0.9, 0.95);

void main() {
  // What lies behind distant water is mostly fog, which must keep its colour.
  float strength = clearNear(surfacePosition) * surfaceShare;
  factor = vec4(mix(vec3(1.0), LEFT_BY_WATER, strength), 1.0);
}
