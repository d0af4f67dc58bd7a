// What polished stone, metal and wet ground mirror, at half size.
#include "gloss.glsl"
#include "reflections.glsl"
#if RAIN_RINGS
#include "rain-rings.glsl"
#endif

/** Premultiplied by how much is known of it. */
out vec4 mirrored;

/** How far a ray may stray from a surface with no gloss at all. */
const float ROUGHNESS_SPREAD = 0.32;
const float BRIGHTEST_MIRRORED = 6.0;

void main() {
  Surface surface;
  float puddle;
  mirrored = vec4(0.0);
  vec2 pixel = min(floor(gl_FragCoord.xy) * 2.0, renderSize - 1.0) + 0.5;
  if (findGlossySurface(pixel / renderSize, surface, puddle) <= 0.0) return;
#if RAIN_RINGS
  vec2 ring = puddle * rainfall > 0.0 ? ringSlope(surface.position) * puddle : vec2(0.0);
  surface.normal = normalize(surface.normal - vec3(ring * 0.5, 0.0).xzy);
#endif
  // TAA averages the strays into a blur.
  vec3 stray = (hash3(ivec3(pixel, noisePhase)) - 0.5) * (ROUGHNESS_SPREAD * square(1.0 - surface.gloss) * float(HAS_TAA));
  vec3 ray = normalize(reflect(normalize(surface.position), surface.normal) + stray);
  // Indoors, a ray that leaves the picture tells nothing, so the surface stays as it was lit.
  mirrored = vec4(mirroredSky(ray, surface.light.a) * surface.openness, seesSky(surface.light.a));
  if (surface.material == MATERIAL_CARRIED) return;
  vec4 hit = traceReflection(surface.position + faceNormal(surface) * 0.02, ray);
  mirrored = mix(mirrored, vec4(min(hit.rgb, BRIGHTEST_MIRRORED), 1.0), hit.a);
#if RAIN_RINGS
  mirrored *= min(ringShine(ring, ray), 1.6);
#endif
}
