import { hashText, Random } from './random';

const GRADIENT_BITS = 8;
const GRADIENTS = ((): Float64Array => {
  const random = new Random(1);
  const pairs = Array.from({ length: 1 << (GRADIENT_BITS - 1) }, () => random.direction());
  // Each gradient has its opposite, so the noise has no bias.
  return Float64Array.from(pairs.flatMap(([x, z]) => [x, z, -x, -z]));
})();

/** Brings `perlin2` to a standard deviation of 0.4, so that it rarely leaves -1 to 1. */
const PERLIN_GAIN = 1.86;
/** Not 2, so that no two octaves' lattices keep step. */
const LACUNARITY = 2.07;
const VALUES_PER_OCTAVE = 5;

/** The falloff 6t⁵ − 15t⁴ + 10t³, whose first and second derivatives vanish at both ends. */
export function quintic(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

function ramp(corner: number, x: number, z: number): number {
  const mixed = Math.imul(corner ^ (corner >>> 15), 0x2c1b3c6d);
  const at = (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> (32 - GRADIENT_BITS)) << 1;
  return GRADIENTS[at] * x + GRADIENTS[at + 1] * z;
}

/** Gradient noise. Corners are hashed, not looked up in a permutation, so it never repeats. */
function perlin2(seed: number, x: number, z: number): number {
  const cellX = Math.floor(x);
  const cellZ = Math.floor(z);
  const u = x - cellX;
  const v = z - cellZ;
  const west = (Math.imul(cellX, 0x27d4eb2f) + seed) | 0;
  const east = (west + 0x27d4eb2f) | 0;
  const north = Math.imul(cellZ, 0x165667b1);
  const south = (north + 0x165667b1) | 0;
  const across = quintic(u);
  const near = ramp(west ^ north, u, v) * (1 - across) + ramp(east ^ north, u - 1, v) * across;
  const far = ramp(west ^ south, u, v - 1) * (1 - across) + ramp(east ^ south, u - 1, v - 1) * across;
  return near + (far - near) * quintic(v);
}

/**
 * Fractal Brownian motion over the ground plane, mostly within -1 to 1. Gradient noise is zero on its lattice, so each
 * octave is turned and shifted at random: the zeros then line up with neither the blocks nor each other.
 */
export class Fbm {
  private readonly seed: number;
  /** For each octave: its scaled cosine and sine, its shift in x and z, and its amplitude. */
  private readonly octaves: Float64Array;

  /** `name` tells this field from the seed's others. `cellBlocks` is the first octave's lattice spacing. */
  constructor(seed: number, name: string, cellBlocks: number, octaveCount = 1, persistence = 0.5) {
    this.seed = hashText(name, seed);
    this.octaves = new Float64Array(octaveCount * VALUES_PER_OCTAVE);
    const random = new Random(this.seed);
    let frequency = 1 / cellBlocks;
    let amplitude = 1;
    let variance = 0;
    for (let at = 0; at < this.octaves.length; at += VALUES_PER_OCTAVE) {
      const [cosine, sine] = random.direction();
      this.octaves.set([cosine * frequency, sine * frequency, random.next(), random.next(), amplitude], at);
      variance += amplitude * amplitude;
      frequency *= LACUNARITY;
      amplitude *= persistence;
    }
    for (let at = VALUES_PER_OCTAVE - 1; at < this.octaves.length; at += VALUES_PER_OCTAVE) {
      this.octaves[at] *= PERLIN_GAIN / Math.sqrt(variance);
    }
  }

  at(x: number, z: number): number {
    const { octaves, seed } = this;
    let sum = 0;
    for (let at = 0; at < octaves.length; at += VALUES_PER_OCTAVE) {
      const u = x * octaves[at] - z * octaves[at + 1] + octaves[at + 2];
      const v = x * octaves[at + 1] + z * octaves[at] + octaves[at + 3];
      sum += octaves[at + 4] * perlin2(seed ^ (at << 20), u, v);
    }
    return sum;
  }
}
