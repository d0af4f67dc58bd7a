import type { Landscape } from './landscape';
import { Point } from './point';

/** Points are kept for a square of this many each way, which wraps round and is about as wide as a village. */
const KEPT_SIDE = 64;

/** Where each field of a `Point` lies among its numbers. Those that every block needs share a cache line. */
export const Field = {
  x: 0,
  z: 1,
  elevation: 2,
  waterY: 3,
  edge: 4,
  hollow: 5,
  hollowY: 6,
  steepness: 7,
  water: 8,
  coast: 9,
  warmth: 10,
  frost: 11,
  ridge: 12,
  scree: 13,
  reef: 14,
  cone: 15,
  lava: 16,
  ice: 17,
  biome: 18,
  nextBiome: 19,
  weight: 20,
  nextWeight: 21,
} as const satisfies Record<keyof Point, number>;
const POINT_NUMBERS = 24;

/** The landscape, shaped at every second block. Its points lie in one array, as an object would box each of its numbers. */
export class Lattice {
  readonly numbers = new Float64Array(KEPT_SIDE * KEPT_SIDE * POINT_NUMBERS);
  private readonly point = new Point();

  constructor(private readonly landscape: Landscape) {
    // Zeros would pass for the point at the origin. They match no other.
    this.numbers[Field.x] = NaN;
  }

  /** Where the numbers start of the point at a block, or just north-west of it. */
  pointAt(x: number, z: number): number {
    const west = Math.floor(x) & ~1;
    const north = Math.floor(z) & ~1;
    const at = (((north >> 1) & (KEPT_SIDE - 1)) * KEPT_SIDE + ((west >> 1) & (KEPT_SIDE - 1))) * POINT_NUMBERS;
    if (this.numbers[at + Field.x] !== west || this.numbers[at + Field.z] !== north) this.shape(west, north, at);
    return at;
  }

  private shape(x: number, z: number, at: number): void {
    const { numbers } = this;
    const point = this.landscape.shape(x, z, this.point);
    numbers[at + Field.x] = point.x;
    numbers[at + Field.z] = point.z;
    numbers[at + Field.elevation] = point.elevation;
    numbers[at + Field.waterY] = point.waterY;
    numbers[at + Field.edge] = point.edge;
    numbers[at + Field.hollow] = point.hollow;
    numbers[at + Field.hollowY] = point.hollowY;
    numbers[at + Field.steepness] = point.steepness;
    numbers[at + Field.water] = point.water;
    numbers[at + Field.coast] = point.coast;
    numbers[at + Field.warmth] = point.warmth;
    numbers[at + Field.frost] = point.frost;
    numbers[at + Field.ridge] = point.ridge;
    numbers[at + Field.scree] = point.scree;
    numbers[at + Field.reef] = point.reef;
    numbers[at + Field.cone] = point.cone;
    numbers[at + Field.lava] = point.lava;
    numbers[at + Field.ice] = point.ice;
    numbers[at + Field.biome] = point.biome;
    numbers[at + Field.nextBiome] = point.nextBiome;
    numbers[at + Field.weight] = point.weight;
    numbers[at + Field.nextWeight] = point.nextWeight;
  }
}
