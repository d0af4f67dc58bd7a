// An entity is shaded as any other surface is. This wraps that shader, to give it skins and to add motion vectors.
#include "entity-texture.glsl"

#define sampleBlock sampleEntity
#define main shadeSurface
#include "surface-shader"
#undef main

#if HAS_ENTITY_MOTION
in vec3 lastPlace;
in vec3 unmovedPlace;
/** In pixels, to be added to what the camera's motion gives. It is never quite zero, which means "no entity". */
layout(location = MOTION_OUTPUT) out vec4 entityMotion;
#endif

void main() {
  shadeSurface();
#if HAS_ENTITY_MOTION
  vec2 pixels = (lastPlace.xy / max(lastPlace.z, 1e-6) - unmovedPlace.xy / max(unmovedPlace.z, 1e-6)) * fullSize;
  entityMotion = vec4(abs(pixels.x) < 1e-3 ? vec2(1e-3, pixels.y) : pixels, 0.0, 1.0);
  entityMotion.xy = clamp(entityMotion.xy, -fullSize, fullSize);
#endif
}
