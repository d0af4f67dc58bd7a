#include "overlay-depth.glsl"

#define VARYING in
#include "airborne-varyings.glsl"

out vec4 screen;

const int DROPLETS = 5;

/** Droplets that are thrown up and out from the quad's lower middle, and fall back. */
float spray(float age, float chance) {
  float cover = 0.0;
  for (int index = 0; index < DROPLETS; index++) {
    float own = fract(chance * 7.0 + float(index) * 0.618);
    float outward = (float(index) + own) / float(DROPLETS) * 2.0 - 1.0;
    float rise = (1.7 - 0.9 * abs(outward)) * (0.5 + 0.5 * own);
    vec2 droplet = vec2(outward * 0.85 * sqrt(age), rise * age * (3.4 - 3.0 * age) - 0.88);
    cover += fadeOut(0.02, 0.11, distance(fromMiddle, droplet));
  }
  return min(cover, 1.0) * (1.0 - age * age);
}

float coverOf(float shape, float age, float chance) {
  float across = 1.0 - abs(fromMiddle.x);
  float radius = length(fromMiddle);
  if (shape == SHAPE_STREAK) return saturate(across * 1.5) * (1.0 - square(fromMiddle.y));
  if (shape == SHAPE_FLAKE) return fadeOut(0.35, 1.0, radius);
  if (shape == SHAPE_SPRAY) return spray(age, chance);
  if (shape == SHAPE_RING) return fadeOut(0.0, 0.11, abs(radius - 0.88 * sqrt(age))) * (1.0 - age);
  if (shape == SHAPE_BOLT) return smoothstep(0.6, 0.85, across) + 0.25 * across * across;
  return square(square(fadeOut(0.0, 1.0, radius)));
}

void main() {
  float shape = shapeAgeChance.x;
  float alpha = saturate(airborne.a * coverOf(shape, shapeAgeChance.y, shapeAgeChance.z)) * visibleShare();
  // Lightning mostly adds its light.
  screen = vec4(airborne.rgb, shape >= SHAPE_BOLT ? 0.6 : 1.0) * alpha;
}
