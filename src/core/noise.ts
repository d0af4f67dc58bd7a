import { NOISE_CODE } from './noise-code';
import { AMPLITUDE, CELL_U, COSINE, GRADIENT_COUNT, PAIR_BYTES, SEED, SHIFT_U, SHIFT_V, SINE } from './octave-layout';
import { hashText, Random } from './random';
import { instantiate } from './webassembly';

/** Brings gradient noise to a standard deviation of 0.4, so that it rarely leaves -1 to 1. */
const PERLIN_GAIN = 1.86;
/** Not 2, so that no two octaves' lattices keep step. */
const LACUNARITY = 2.07;

const kernel = instantiate<{
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  sumOctaves(first: number, end: number, x: number, z: number): number;
  perlin3(seed: number, x: number, y: number, z: number): number;
}>(NOISE_CODE);
const { memory, sumOctaves } = kernel;

/** Perlin noise in space, on a lattice of whole numbers. */
export const { perlin3 } = kernel;

/** The kernel's memory. An address is eight times a place in this. */
let numbers = new Float64Array(memory.buffer);
let usedBytes = 0;
/** That memory is never freed, so fields that are alike share their octaves. A seed's fields take 20 KB. */
const addresses = new Map<string, number>();

function allocate(bytes: number): number {
  if (usedBytes + bytes > numbers.byteLength) {
    memory.grow(1);
    numbers = new Float64Array(memory.buffer);
  }
  return (usedBytes += bytes) - bytes;
}

/** Each gradient has its opposite, so the noise has no bias. */
function writeGradients(random: Random, make: (random: Random) => number[]): void {
  const halves = Array.from({ length: GRADIENT_COUNT / 2 }, () => make(random));
  const parts = halves.flatMap((gradient) => [...gradient, ...gradient.map((part) => -part)]);
  const address = allocate(parts.length * 8);
  numbers.set(parts, address / 8);
}
writeGradients(new Random(1), (random) => random.direction());
writeGradients(new Random(3), (random) => {
  // A uniform height and a uniform angle cover a sphere evenly.
  const y = random.between(-1, 1);
  const [x, z] = random.direction().map((part) => part * Math.sqrt(1 - y * y));
  return [x, y, z];
});

/**
 * One layer of Perlin noise. It is zero on its lattice, so it is turned and shifted at random: the zeros then line up
 * with neither the blocks nor another layer's. Corners are hashed, not looked up in a permutation, so it never repeats.
 */
function writeOctave(address: number, seed: number, frequency: number, amplitude: number): void {
  const random = new Random(seed);
  const write = (field: number, value: number): number => (numbers[(address + field) >> 3] = value);
  const [cosine, sine] = random.direction();
  write(COSINE, cosine * frequency);
  write(SINE, sine * frequency);
  write(SHIFT_U, random.next());
  write(SHIFT_V, random.next());
  write(AMPLITUDE, amplitude);
  write(SEED, seed);
  write(CELL_U, NaN);
}

/** Fractal Brownian motion over the ground plane, mostly within -1 to 1 whatever the number of octaves. */
export class Fbm {
  private readonly first: number;
  private readonly end: number;

  /** `name` tells this field from the seed's others. `cellBlocks` is the first octave's lattice spacing. */
  constructor(seed: number, name: string, cellBlocks: number, octaveCount = 1, persistence = 0.5) {
    // An odd octave is paired with one that is all zeros.
    const bytes = Math.ceil(octaveCount / 2) * PAIR_BYTES;
    const key = [seed, name, cellBlocks, octaveCount, persistence].join();
    this.first = addresses.get(key) ?? allocate(bytes);
    this.end = this.first + bytes;
    addresses.set(key, this.first);

    const amplitudes = [1];
    while (amplitudes.length < octaveCount) amplitudes.push(amplitudes[amplitudes.length - 1] * persistence);
    const gain = PERLIN_GAIN / Math.sqrt(amplitudes.reduce((sum, amplitude) => sum + amplitude * amplitude, 0));
    let frequency = 1 / cellBlocks;
    for (const [index, amplitude] of amplitudes.entries()) {
      const address = this.first + (index >> 1) * PAIR_BYTES + (index & 1) * 8;
      writeOctave(address, hashText(`${name} ${index}`, seed), frequency, amplitude * gain);
      frequency *= LACUNARITY;
    }
  }

  at(x: number, z: number): number {
    return sumOctaves(this.first, this.end, x, z);
  }
}
