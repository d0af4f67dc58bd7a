// One sample of the sunlight that the air scatters toward the eye. It is kept apart, as it is filtered by other rules.
#include "beams.glsl"
#include "camera-ray.glsl"
#include "lights.glsl"
#include "rays.glsl"

uniform sampler2D sampleShape;
/** z and w are the place of this tile in the picture. */
uniform vec4 lens;

flat in int sampleIndex;
out vec4 beam;

const int CANDIDATES = 8;
/** A traced room is exposed for longer than a real-time one. */
const float INDOOR_SHARE = 0.33;

void main() {
  seedRandom(ivec2(gl_FragCoord.xy + lens.zw), sampleIndex);
  vec3 start;
  vec3 direction;
  lineOfSight(gl_FragCoord.xy, start, direction);
  float range = texelFetch(sampleShape, ivec2(gl_FragCoord.xy), 0).a;
  Beams beams = beamsToward(direction * (range > 0.0 ? range : farPlane), 1.0);
  beam = vec4(0.0);
  if (beams.strength <= 0.0 || isOrthographic > 0.0) return;

  // Dust is cheap to look up and a ray is not, so one of several places is kept, by how dusty it is.
  vec2 chance = stratified(IN_PIXEL);
  float sums[CANDIDATES];
  float total = 0.0;
  for (int index = 0; index < CANDIDATES; index++) sums[index] = total += beamDensity(beams, (float(index) + chance.x) / float(CANDIDATES));
  float along = chance.x;
  for (int index = 0; index < CANDIDATES - 1; index++) along += float(sums[index] <= chance.y * total);
  bool isInWater = int(eyeFluid) == FLUID_WATER;
  vec3 passed;
  if (total > 0.0 && castRay(beams.ray * along / float(CANDIDATES) - gridCorner.xyz, towardSun(random2()), ENDLESS, false, isInWater, passed).along == ENDLESS)
    beam.rgb = beamColor() * beams.strength * mix(1.0, INDOOR_SHARE, beams.indoors) * total / float(CANDIDATES) * sqrt(passed);
}
