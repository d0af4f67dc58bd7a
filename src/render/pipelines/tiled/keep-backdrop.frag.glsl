// The overview's sky and far terrain, for traced rays that leave their tile.
uniform sampler2D taaHistory;

in vec2 screenUv;
out vec4 kept;

void main() {
  kept = textureLod(taaHistory, screenUv, 0.0);
}
