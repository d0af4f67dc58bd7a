// What Gouraud-shaded terrain hands to its pixels. Each vec4 costs every triangle time and bandwidth, so they fit in three.
// A pixel's exposed light is its albedo times `cornerLight`, plus `cornerGlare`.
VARYING vec2 cornerUv;
/** Lava has its heat and its exposure here. */
VARYING vec3 cornerLight;
/** Fog's light, and whatever else owes nothing to the texture. */
VARYING vec3 cornerGlare;
/** A packed `Quad`. */
flat VARYING uvec4 quadWords;
#if HAS_WATER
VARYING float cornerOpacity;
/** In `planeCoordinates`: how fast its film moves, and the way that it runs. */
flat VARYING vec4 quadMotion;
#endif

struct Quad {
  vec3 tint;
  float textureLayer;
  /** How many mipmaps finer than the sampler's choice, from 0 to 4. */
  float sharpening;
  /** The share of a glowing texel's light that shows, from 0 to 1. */
  float glowShare;
  bool hasHoles;
  bool hasBack;
  bool isFluid;
};

const uvec3 FIELD_SHIFTS = uvec3(0, 17, 22);
const uvec3 FLAG_BITS = uvec3(1, 2, 4) << 14;

uvec4 packQuad(Quad quad) {
  uvec3 fields = uvec3(quad.textureLayer, quad.sharpening * 7.0, quad.glowShare * 1023.0) << FIELD_SHIFTS;
  uvec3 flags = uvec3(quad.hasHoles, quad.hasBack, quad.isFluid) * FLAG_BITS;
  return uvec4(floatBitsToUint(quad.tint), fields.x | fields.y | fields.z | flags.x | flags.y | flags.z);
}

Quad unpackQuad(uvec4 words) {
  vec3 fields = vec3(ivec3(words.www >> FIELD_SHIFTS & uvec3(16383, 31, 1023)));
  bvec3 flags = bvec3(words.www & FLAG_BITS);
  return Quad(uintBitsToFloat(words.xyz), fields.x, fields.y / 7.0, fields.z / 1023.0, flags.x, flags.y, flags.z);
}
