// Shadows have a pass of their own, since with lighting they need more registers than a GPU has at full speed.
#include "lighting.glsl"
#include "opaque-surface.glsl"

in vec2 screenUv;
out float castShadow;

void main() {
  Surface surface;
  castShadow = findOpaqueSurface(screenUv, surface) ? castShadowOn(surface) : 1.0;
}
