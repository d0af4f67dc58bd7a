// The forward pipeline works out light and fog at the vertices. A pixel adds only its texture, its shadow and its shine.
#include "light-model.glsl"

struct Illumination {
  /** Before occlusion. */
  vec3 ambient;
  /** Before occlusion and the shadow map. */
  vec3 direct;
  /** The light that fog adds, and in alpha the share that it lets through. Both are times the exposure. */
  vec4 fog;
};

#ifdef VARYING
VARYING vec3 vertexAmbient;
VARYING vec3 vertexDirect;
VARYING vec4 vertexFog;
#endif

vec3 exposedLight(vec3 color, Illumination light) { return color * light.fog.a + light.fog.rgb; }
