// The overview's depth, and whether each of its pixels lies under water.
uniform sampler2D opaqueDepth;
uniform sampler2D waterPath;

in vec2 screenUv;
out vec2 kept;

void main() {
  kept = vec2(textureLod(opaqueDepth, screenUv, 0.0).r, textureLod(waterPath, screenUv, 0.0).g);
}
