// Every surface's vertex shader calls this. It does nothing where surfaces are lit later, from the gbuffers.
#if FORWARD
#include "illuminate.glsl"

void lightVertex(vec3 position, vec3 normal, vec4 levels, int material) {
  Illumination light = illuminate(Surface(position, normal, vec3(1.0), levels, 1.0, 0.0, 0.0, 0.0, material));
  vertexAmbient = light.ambient;
  vertexDirect = light.direct;
  vertexFog = light.fog;
}
#else
void lightVertex(vec3 position, vec3 normal, vec4 levels, int material) {}
#endif

/** For a quad with two sides: the normal that the side in view is lit by. */
vec3 litNormal(vec3 position, vec3 normal, int material) {
  vec3 ray = isOrthographic > 0.0 ? -screenToWorld[2].xyz : position;
  return material == MATERIAL_PLANT ? vec3(0.0, 1.0, 0.0) : dot(normal, ray) > 0.0 ? -normal : normal;
}
