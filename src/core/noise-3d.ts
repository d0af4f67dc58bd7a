import { hash3, Random } from './random';

const GRADIENT_COUNT = 256;
const GRADIENTS = ((): Float64Array => {
  const random = new Random(3);
  const pairs = Array.from({ length: GRADIENT_COUNT / 2 }, () => {
    // A uniform height and a uniform angle cover a sphere evenly.
    const y = random.between(-1, 1);
    const [x, z] = random.direction().map((part) => part * Math.sqrt(1 - y * y));
    return [x, y, z, -x, -y, -z];
  });
  return Float64Array.from(pairs.flat());
})();

/** The falloff 6t⁵ − 15t⁴ + 10t³, whose first and second derivatives vanish at both ends. */
function quintic(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/** The gradient at a place in `GRADIENTS`, times the way from its corner to the sample. */
function ramp(gradient: number, u: number, v: number, w: number): number {
  return GRADIENTS[gradient] * u + GRADIENTS[gradient + 1] * v + GRADIENTS[gradient + 2] * w;
}

/** Perlin noise as the sum of eight surflets: each corner's gradient ramp under a quintic falloff. */
export class Perlin3 {
  /** The last cell visited and its corners' places in `GRADIENTS`. Samples come in runs, so most need no hashing. */
  private readonly cell = new Float64Array(3).fill(NaN);
  private readonly corners = new Int32Array(8);

  constructor(private readonly seed: number) {}

  at(x: number, y: number, z: number): number {
    const { cell, corners } = this;
    const cellX = Math.floor(x);
    const cellY = Math.floor(y);
    const cellZ = Math.floor(z);
    if (cellX !== cell[0] || cellY !== cell[1] || cellZ !== cell[2]) this.enter(cellX | 0, cellY | 0, cellZ | 0);
    const u = x - cellX;
    const fadeX = quintic(u);
    const fadeY = quintic(y - cellY);
    const fadeZ = quintic(z - cellZ);
    let sum = 0;
    // The two surflets at the ends of an edge along x share their falloff in y and z.
    for (let edge = 0; edge < 4; edge++) {
      const v = y - cellY - (edge & 1);
      const w = z - cellZ - (edge >> 1);
      const west = ramp(corners[edge * 2], u, v, w) * (1 - fadeX);
      const east = ramp(corners[edge * 2 + 1], u - 1, v, w) * fadeX;
      sum += (west + east) * (edge & 1 ? fadeY : 1 - fadeY) * (edge & 2 ? fadeZ : 1 - fadeZ);
    }
    return sum;
  }

  private enter(cellX: number, cellY: number, cellZ: number): void {
    const { cell, corners } = this;
    const seed = this.seed | 0;
    cell[0] = cellX;
    cell[1] = cellY;
    cell[2] = cellZ;
    for (let corner = 0; corner < 8; corner++) {
      const hash = hash3(seed, cellX + (corner & 1), cellY + ((corner >> 1) & 1), cellZ + (corner >> 2));
      corners[corner] = (hash & (GRADIENT_COUNT - 1)) * 3;
    }
  }
}
