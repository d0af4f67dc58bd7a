#include "illumination.glsl"
#include "tone.glsl"

/** A bed some blocks down, as water tints it. */
const vec3 USUAL_BED = vec3(0.008, 0.026, 0.034);

/** It takes the real bed's place under far water, so it is in the screen's colours, as that one is when water is blended over it. */
vec3 usualBed(vec3 light, Illumination illumination) { return toDisplay(exposedLight(USUAL_BED * light, illumination)); }
