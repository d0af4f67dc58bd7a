// Where an opaque surface goes: into the gbuffers to be lit later or, in the forward pipeline, lit onto the screen.
#include "surface.glsl"

#if FORWARD
#include "pixel-light.glsl"

out vec4 screen;

void writeSurface(Surface surface) {
  if (HAS_SUBJECT == 1) surface = inShowroom(surface);
  screen = vec4(toDisplay(exposedLight(litColor(surface, fromVertices), fromVertices)), 1.0);
}
#else
layout(location = 0) out vec4 gAlbedo;
layout(location = 1) out vec4 gLight;
layout(location = 2) out vec4 gSurface;

void writeSurface(Surface surface) {
  gAlbedo = vec4(surface.albedo, surface.openness);
  gLight = surface.light;
  gSurface = packSurface(surface.normal, surface.gloss, surface.metal, surface.glow, surface.material);
}
#endif
