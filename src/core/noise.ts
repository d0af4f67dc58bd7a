import { hash2, hashText, Random } from './random';

const GRADIENT_COUNT = 256;
const GRADIENTS = ((): Float64Array => {
  const random = new Random(1);
  const pairs = Array.from({ length: GRADIENT_COUNT / 2 }, () => random.direction());
  // Each gradient has its opposite, so the noise has no bias.
  return Float64Array.from(pairs.flatMap(([x, z]) => [x, z, -x, -z]));
})();

/** Brings gradient noise to a standard deviation of 0.4, so that it rarely leaves -1 to 1. */
const PERLIN_GAIN = 1.86;
/** Not 2, so that no two octaves' lattices keep step. */
const LACUNARITY = 2.07;

/** The falloff 6t⁵ − 15t⁴ + 10t³, whose first and second derivatives vanish at both ends. */
export function quintic(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/**
 * One layer of Perlin noise. It is zero on its lattice, so it is turned and shifted at random: the zeros then line up
 * with neither the blocks nor another layer's. Corners are hashed, not looked up in a permutation, so it never repeats.
 */
class Octave {
  private readonly cosine: number;
  private readonly sine: number;
  private readonly shiftU: number;
  private readonly shiftV: number;
  /** The last cell visited and its corners' gradients. Samples come in runs, so most need no hashing. */
  private cellU = NaN;
  private cellV = NaN;
  private readonly corners = new Float64Array(8);

  constructor(
    private readonly seed: number,
    frequency: number,
    private readonly amplitude: number,
  ) {
    const random = new Random(seed);
    [this.cosine, this.sine] = random.direction().map((part) => part * frequency);
    this.shiftU = random.next();
    this.shiftV = random.next();
  }

  at(x: number, z: number): number {
    const turnedU = x * this.cosine - z * this.sine + this.shiftU;
    const turnedV = x * this.sine + z * this.cosine + this.shiftV;
    const cellU = Math.floor(turnedU);
    const cellV = Math.floor(turnedV);
    if (cellU !== this.cellU || cellV !== this.cellV) this.enter(cellU | 0, cellV | 0);
    const { corners } = this;
    const u = turnedU - cellU;
    const v = turnedV - cellV;
    const across = quintic(u);
    const near = (corners[0] * u + corners[1] * v) * (1 - across) + (corners[2] * (u - 1) + corners[3] * v) * across;
    const far =
      (corners[4] * u + corners[5] * (v - 1)) * (1 - across) + (corners[6] * (u - 1) + corners[7] * (v - 1)) * across;
    return (near + (far - near) * quintic(v)) * this.amplitude;
  }

  private enter(cellU: number, cellV: number): void {
    this.cellU = cellU;
    this.cellV = cellV;
    for (let corner = 0; corner < 4; corner++) {
      const at = (hash2(this.seed, cellU + (corner & 1), cellV + (corner >> 1)) & (GRADIENT_COUNT - 1)) * 2;
      this.corners[corner * 2] = GRADIENTS[at];
      this.corners[corner * 2 + 1] = GRADIENTS[at + 1];
    }
  }
}

/** Fractal Brownian motion over the ground plane, mostly within -1 to 1 whatever the number of octaves. */
export class Fbm {
  private readonly octaves: Octave[] = [];

  /** `name` tells this field from the seed's others. `cellBlocks` is the first octave's lattice spacing. */
  constructor(seed: number, name: string, cellBlocks: number, octaveCount = 1, persistence = 0.5) {
    const amplitudes = [1];
    while (amplitudes.length < octaveCount) amplitudes.push(amplitudes[amplitudes.length - 1] * persistence);
    const gain = PERLIN_GAIN / Math.sqrt(amplitudes.reduce((sum, amplitude) => sum + amplitude * amplitude, 0));
    let frequency = 1 / cellBlocks;
    for (const amplitude of amplitudes) {
      this.octaves.push(new Octave(hashText(`${name} ${this.octaves.length}`, seed), frequency, amplitude * gain));
      frequency *= LACUNARITY;
    }
  }

  at(x: number, z: number): number {
    const { octaves } = this;
    let sum = 0;
    for (let index = 0; index < octaves.length; index++) sum += octaves[index].at(x, z);
    return sum;
  }
}
