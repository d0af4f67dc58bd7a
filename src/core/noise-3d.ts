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
export function perlin3(seed: number, x: number, y: number, z: number): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const fadeX = quintic(x - cellX);
  const fadeY = quintic(y - cellY);
  const fadeZ = quintic(z - cellZ);
  let sum = 0;
  for (let corner = 0; corner < 8; corner++) {
    const cornerX = cellX + (corner & 1);
    const cornerY = cellY + ((corner >> 1) & 1);
    const cornerZ = cellZ + (corner >> 2);
    const at = (hash3(seed, cornerX, cornerY, cornerZ) & (GRADIENT_COUNT - 1)) * 3;
    const ramp = GRADIENTS[at] * (x - cornerX) + GRADIENTS[at + 1] * (y - cornerY) + GRADIENTS[at + 2] * (z - cornerZ);
    sum +=
      ramp * (corner & 1 ? fadeX : 1 - fadeX) * (corner & 2 ? fadeY : 1 - fadeY) * (corner & 4 ? fadeZ : 1 - fadeZ);
  }
  return sum;
}
