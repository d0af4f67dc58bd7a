// Every surface's vertex shader calls this. It does nothing for those that are lit later, from the gbuffers.
#include "distant-shadows.glsl"
#include "light-model.glsl"
#include "shadows.glsl"
#include "surface-rules.glsl"

#if FORWARD
#include "illuminate.glsl"
#include "usual-bed.glsl"

void lightVertex(vec3 position, vec3 normal, vec4 levels, int material) {
  Illumination light = illuminate(Surface(position, normal, vec3(1.0), levels, 1.0, 0.0, 0.0, 0.0, material));
  vertexAmbient = light.ambient;
  vertexDirect = light.direct;
  vertexFog = light.fog;
#ifdef HAS_USUAL_BED
  vertexBed = usualBed(light.ambient + light.direct, light);
#endif
#if READS_SHADOW_MAP
  vertexInnerShadow = light.shadow.inner;
  vertexOuterShadow = light.shadow.outer;
  vertexShadowDepth = light.shadow.depth;
#endif
}
#elif IS_TRANSLUCENT
/** Ambient light, and in alpha what `distantShadowOn` gives. */
out vec4 cornerLight;

void lightVertex(vec3 position, vec3 normal, vec4 levels, int material) {
  Surface surface = Surface(position, normal, vec3(1.0), levels, 1.0, 0.0, 0.0, 0.0, material);
  cornerLight = vec4(ambientLight(surface), distantShadowOn(surface, unmappedShare(position), 0.0));
}
#else
void lightVertex(vec3 position, vec3 normal, vec4 levels, int material) {}
#endif

/** For a quad with two sides: the normal that the side in view is lit by. */
vec3 litNormal(vec3 position, vec3 normal, int material) {
  Surface surface = Surface(position, normal, vec3(1.0), vec4(0.0), 1.0, 0.0, 0.0, 0.0, material);
  return sideInView(surface, dot(normal, rayTo(position)) <= 0.0).normal;
}
