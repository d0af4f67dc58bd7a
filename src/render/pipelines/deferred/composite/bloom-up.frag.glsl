// Adds a smaller level to the next larger one through a tent filter, so the sum has a bright core and a wide skirt.
uniform sampler2D source;

in vec2 screenUv;
out vec4 color;

/** Each wider level counts a little less than the last. */
const float FALLOFF = 0.9;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(source, 0));
  vec3 sum = vec3(0.0);
  for (int index = 0; index < 9; index++) {
    vec2 offset = vec2(index % 3, index / 3) - 1.0;
    sum += textureLod(source, screenUv + offset * texel, 0.0).rgb * (2.0 - abs(offset.x)) * (2.0 - abs(offset.y));
  }
  color = vec4(sum / 16.0 * FALLOFF, 0.0);
}
