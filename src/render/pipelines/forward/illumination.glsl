// The forward pipeline works out light and fog at the vertices. A pixel adds only its texture, its shadow and its shine.
#include "light-model.glsl"

#define READS_SHADOW_MAP (SHADOW_LAYERS > 0 && IS_IN_SHADOW_MAP == 1)

/** Where a surface looks in the shadow map, which here has two layers at most. */
struct ShadowPlace {
  /** The centre of each layer's `ShadowLookup`. The inner one's slope is split between their fourth numbers. */
  vec4 inner;
  vec4 outer;
  /** How much of direct light a full shadow takes. It falls to 0 at the map's rim. */
  float depth;
};

struct Illumination {
  /** Before occlusion. */
  vec3 ambient;
  /** Before occlusion and the shadow map. */
  vec3 direct;
  /** The light that fog adds, and in alpha the share that it lets through. Both are times the exposure. */
  vec4 fog;
  ShadowPlace shadow;
};

const ShadowPlace UNSHADOWED = ShadowPlace(vec4(0.0), vec4(0.0), 0.0);

#ifdef VARYING
VARYING vec3 vertexAmbient;
VARYING vec3 vertexDirect;
VARYING vec4 vertexFog;
#ifdef HAS_USUAL_BED
VARYING vec3 vertexBed;
#endif
#if READS_SHADOW_MAP
VARYING vec4 vertexInnerShadow;
VARYING vec4 vertexOuterShadow;
VARYING float vertexShadowDepth;
#endif
#endif

vec3 exposedLight(vec3 color, Illumination light) { return color * light.fog.a + light.fog.rgb; }
