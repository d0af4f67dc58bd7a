import { quintic } from './noise';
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

/** Perlin noise as the sum of eight surflets: each corner's gradient ramp under a quintic falloff. */
export class Perlin3 {
  /** The last cell visited and its corners' gradients. Samples come in runs, so most need no hashing. */
  private cellX = NaN;
  private cellY = NaN;
  private cellZ = NaN;
  private readonly corners = new Float64Array(24);

  constructor(private readonly seed: number) {}

  at(x: number, y: number, z: number): number {
    const cellX = Math.floor(x);
    const cellY = Math.floor(y);
    const cellZ = Math.floor(z);
    if (cellX !== this.cellX || cellY !== this.cellY || cellZ !== this.cellZ)
      this.enter(cellX | 0, cellY | 0, cellZ | 0);
    const { corners } = this;
    const u = x - cellX;
    const fadeX = quintic(u);
    const fadeY = quintic(y - cellY);
    const fadeZ = quintic(z - cellZ);
    let sum = 0;
    // The two surflets at the ends of an edge along x share their falloff in y and z.
    for (let edge = 0; edge < 4; edge++) {
      const at = edge * 6;
      const v = y - cellY - (edge & 1);
      const w = z - cellZ - (edge >> 1);
      const west = (corners[at] * u + corners[at + 1] * v + corners[at + 2] * w) * (1 - fadeX);
      const east = (corners[at + 3] * (u - 1) + corners[at + 4] * v + corners[at + 5] * w) * fadeX;
      sum += (west + east) * (edge & 1 ? fadeY : 1 - fadeY) * (edge & 2 ? fadeZ : 1 - fadeZ);
    }
    return sum;
  }

  private enter(cellX: number, cellY: number, cellZ: number): void {
    this.cellX = cellX;
    this.cellY = cellY;
    this.cellZ = cellZ;
    const { corners, seed } = this;
    for (let corner = 0; corner < 8; corner++) {
      const hash = hash3(seed, cellX + (corner & 1), cellY + ((corner >> 1) & 1), cellZ + (corner >> 2));
      const at = (hash & (GRADIENT_COUNT - 1)) * 3;
      corners[corner * 3] = GRADIENTS[at];
      corners[corner * 3 + 1] = GRADIENTS[at + 1];
      corners[corner * 3 + 2] = GRADIENTS[at + 2];
    }
  }
}
