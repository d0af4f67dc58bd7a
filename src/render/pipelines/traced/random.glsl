// The random numbers of one sample. They depend on the pixel and the sample's number alone, so a picture can be made again.
uint randomState;
uint pixelSeed;
uint sampleNumber;
uint pixelNumber;

/** The PCG hash. */
uint scrambled(uint bits) {
  bits = bits * 747796405u + 2891336453u;
  bits = ((bits >> ((bits >> 28) + 4u)) ^ bits) * 277803737u;
  return (bits >> 22) ^ bits;
}

float toShare(uint bits) { return float(int(bits >> 8)) / 16777216.0; }

/** A pixel's place along a Hilbert curve through each 64×64 of them. */
uint hilbertIndex(uvec2 pixel) {
  uint index = 0u;
  for (uint side = 32u; side > 0u; side >>= 1) {
    uvec2 quadrant = uvec2(notEqual(pixel & side, uvec2(0u)));
    index += side * side * ((3u * quadrant.x) ^ quadrant.y);
    if (quadrant.y == 0u) pixel = quadrant.x == 1u ? ~pixel.yx : pixel.yx;
  }
  return index;
}

void seedRandom(ivec2 pixel, int index) {
  sampleNumber = uint(index);
  pixelSeed = scrambled(uint(pixel.x) + (uint(pixel.y) << 16));
  pixelNumber = hilbertIndex(uvec2(pixel));
  randomState = scrambled(pixelSeed + sampleNumber);
}

float random() { return toShare(randomState = scrambled(randomState)); }
vec2 random2() { return vec2(random(), random()); }

/**
 * For the choices that matter most. From sample to sample each moves on by an irrational share of a turn, and so covers
 * its range more evenly than chance would. No two have a rational ratio, so that they stay independent.
 */
const uvec2 IN_PIXEL = uvec2(0xc13fa9a9u, 0x91e10da6u);
const uvec2 FIRST_BOUNCE = uvec2(0x9e3779b9u, 0x6a09e667u);
const uvec2 ON_LENS = uvec2(0xbb67ae85u, 0xa54ff53au);
const uvec2 ON_SUN = uvec2(0x5be0cd19u, 0x47b5481du);
const uvec2 FIRST_LOBE = uvec2(0x9b05688cu, 0x510e527fu);

vec2 stratified(uvec2 stride) {
  return vec2(toShare(sampleNumber * stride.x + scrambled(pixelSeed ^ stride.x)), toShare(sampleNumber * stride.y + scrambled(pixelSeed ^ stride.y)));
}

/**
 * Neighbouring pixels start at the next points of one such sequence, so that together they too cover the range evenly. Their
 * noise is then fine-grained, which a filter removes without leaving blotches.
 */
vec2 sharedOut(uvec2 stride) {
  uvec2 bits = sampleNumber * stride + pixelNumber * IN_PIXEL;
  return vec2(toShare(bits.x), toShare(bits.y));
}

vec2 inUnitDisc(vec2 chance) { return sqrt(chance.x) * vec2(cos(TAU * chance.y), sin(TAU * chance.y)); }

/** Turns a vector from axes whose z is `axis` to the world's. */
vec3 aroundAxis(vec3 axis, vec3 vector) {
  vec3 right = normalize(abs(axis.y) < 0.9 ? vec3(axis.z, 0.0, -axis.x) : vec3(0.0, -axis.z, axis.y));
  return right * vector.x + cross(axis, right) * vector.y + axis * vector.z;
}

/** More often the nearer to the normal, by the cosine, as a matt surface scatters light. */
vec3 cosineWeighted(vec3 normal, vec2 chance) { return aroundAxis(normal, vec3(inUnitDisc(chance), sqrt(1.0 - chance.x))); }
