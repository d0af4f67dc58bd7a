// Blending can only veil a bed. This first multiplies it by the colour that water leaves, which makes shallows turquoise.
in float strength;
out vec4 factor;

const vec3 LEFT_BY_WATER = vec3(0.42, 0.9, 0.95);

void main() {
  factor = vec4(mix(vec3(1.0), LEFT_BY_WATER, strength), 1.0);
}
