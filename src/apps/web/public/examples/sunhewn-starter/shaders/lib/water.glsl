// For each block of water. Red goes first, so the shallows are green and the depths blue.
const vec3 ABSORPTION = vec3(0.42, 0.13, 0.085) / WATER_CLARITY;
const vec3 DEEP_WATER = vec3(0.004, 0.05, 0.085);

vec3 throughWater(vec3 color, float blocks, float skyLight) {
  vec3 glow = DEEP_WATER * (ambientLight() + directLight() * 0.4) * skyLight;
  return mix(glow, color, exp(-ABSORPTION * blocks));
}

// How much of a mirror water is, which is most at a glancing angle.
float fresnelOf(vec3 ray, vec3 normal) {
  return 0.02 + 0.8 * pow(max(1.0 - abs(dot(ray, normal)), 0.0), 5.0);
}
