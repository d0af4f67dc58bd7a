import { columnKey } from '../../../../core/coordinates';
import { lerp } from '../../../../core/math';
import { perlin3 } from '../../../../core/noise';
import { hashText } from '../../../../core/random';
import { CAVE_CEILING } from '../levels';

/** The noise is sampled this many blocks apart, and interpolated between. */
export const LATTICE_BLOCKS = 4;

export const LATTICE_LEVELS = CAVE_CEILING / LATTICE_BLOCKS + 1;
/** Samples are kept for a square of this many stacks each way, which wraps round. A power of two. */
const KEPT_SIDE = 32;

const BROAD_CELL_BLOCKS = 32;
const FINE_CELL_BLOCKS = 10;
const BROAD_SHARE = 0.85;
const VERTICAL_COMPRESSION = 2;

/** The cave noise plus the bias: rock is carved where it is negative. */
export class CaveField {
  private readonly broadSeed: number;
  private readonly fineSeed: number;
  /** Neighbouring columns share over half of their stacks, and an entrance's route asks for the same ones again and again. */
  private readonly keptStacks = new Float64Array(KEPT_SIDE * KEPT_SIDE).fill(NaN);
  /** NaN until it has been sampled. */
  private readonly keptSamples = new Float64Array(KEPT_SIDE * KEPT_SIDE * LATTICE_LEVELS);

  constructor(
    seed: number,
    private readonly bias: number,
  ) {
    this.broadSeed = hashText('broad caves', seed);
    this.fineSeed = hashText('fine caves', seed);
  }

  /** The field itself. Blocks see it only at lattice points. */
  sample(x: number, y: number, z: number): number {
    // This rotation tilts the noise's lattice, on which it is zero, so that no storey of the world lies along it.
    const up = y * VERTICAL_COMPRESSION;
    const u = (2 * x + 3 * up + 6 * z) / 7;
    const v = (3 * x - 6 * up + 2 * z) / 7;
    const w = (6 * x + 2 * up - 3 * z) / 7;
    const broad = perlin3(this.broadSeed, u / BROAD_CELL_BLOCKS, v / BROAD_CELL_BLOCKS, w / BROAD_CELL_BLOCKS);
    const fine = perlin3(this.fineSeed, v / FINE_CELL_BLOCKS, w / FINE_CELL_BLOCKS, u / FINE_CELL_BLOCKS);
    return lerp(fine, broad, BROAD_SHARE) + this.bias;
  }

  /** `sample` at a lattice point, from y 0 to `CAVE_CEILING`. */
  atPoint(x: number, y: number, z: number): number {
    return this.keptSamples[this.keep(x, z, y >> 2, y >> 2) + (y >> 2)];
  }

  /** Writes `atPoint` of some levels of a stack to `points`, in which level 0 is at `start`. */
  copyStack(x: number, z: number, first: number, last: number, points: Float64Array, start: number): void {
    const kept = this.keep(x, z, first, last);
    for (let level = first; level <= last; level++) points[start + level] = this.keptSamples[kept + level];
  }

  /** One block's value. It interpolates in the order that `Carver` does, so the two agree to the last bit. */
  atBlock(x: number, y: number, z: number): number {
    const below = y & -LATTICE_BLOCKS;
    return lerp(this.onLevel(x, below, z), this.onLevel(x, below + LATTICE_BLOCKS, z), (y - below) / LATTICE_BLOCKS);
  }

  /** Samples those of a stack's levels that it has not yet, and gives the place of its level 0 in `keptSamples`. */
  private keep(x: number, z: number, first: number, last: number): number {
    const { keptStacks, keptSamples } = this;
    const stack = ((z >> 2) & (KEPT_SIDE - 1)) * KEPT_SIDE + ((x >> 2) & (KEPT_SIDE - 1));
    const start = stack * LATTICE_LEVELS;
    const key = columnKey(x >> 2, z >> 2);
    if (keptStacks[stack] !== key) {
      keptStacks[stack] = key;
      keptSamples.fill(NaN, start, start + LATTICE_LEVELS);
    }
    for (let level = first; level <= last; level++) {
      if (Number.isNaN(keptSamples[start + level]))
        keptSamples[start + level] = this.sample(x, level * LATTICE_BLOCKS, z);
    }
    return start;
  }

  private onLevel(x: number, y: number, z: number): number {
    const west = x & -LATTICE_BLOCKS;
    const north = z & -LATTICE_BLOCKS;
    const [east, south, across] = [west + LATTICE_BLOCKS, north + LATTICE_BLOCKS, (x - west) / LATTICE_BLOCKS];
    return lerp(
      lerp(this.atPoint(west, y, north), this.atPoint(east, y, north), across),
      lerp(this.atPoint(west, y, south), this.atPoint(east, y, south), across),
      (z - north) / LATTICE_BLOCKS,
    );
  }
}
