#include "entity-texture.glsl"

in vec2 casterUv;
flat in int casterLayer;

void main() {
  if (sampleEntity(casterUv, dFdx(casterUv), dFdy(casterUv), casterLayer, vec3(1.0)).alpha < 0.5) discard;
}
