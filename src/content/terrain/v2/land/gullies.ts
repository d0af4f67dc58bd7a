import { lerp } from '../../../../core/math';
import { hash2, hashText } from '../../../../core/random';

const WIDEST_BLOCKS = 118;
const OCTAVES = 4;
/** Each octave is this much narrower than the last, and this much shallower. */
const NARROWING = 2.13;
const SHALLOWING = 0.55;

/** The rise for each block east and south. */
interface Slope {
  slopeX: number;
  slopeZ: number;
}

/**
 * Stripes that run down the slope, cut as gullies with ridges between. Each octave follows the slope that the earlier ones
 * left, so small gullies branch off the sides of large ones.
 */
export class Gullies {
  private readonly seed: number;
  /** Samples come in runs, so each octave keeps the last cell that it was in, and the shifts of that cell's corners. */
  private readonly cells = new Float64Array(OCTAVES * 2).fill(NaN);
  private readonly shifts = new Float64Array(OCTAVES * 8);

  constructor(seed: number) {
    this.seed = hashText('gullies', seed);
  }

  /** From about -1 in a gully's bed to 1 on a crest. `depth` is the blocks that 1 stands for. */
  at(x: number, z: number, slope: Slope, depth: number): number {
    const { cells, shifts } = this;
    let { slopeX, slopeZ } = slope;
    let sum = 0;
    let amplitude = 1;
    let frequency = 1 / WIDEST_BLOCKS;
    for (let octave = 0; octave < OCTAVES; octave++) {
      // Level ground has no direction. The stripes widen toward it, until all is crest.
      const steepness = slopeX * slopeX + slopeZ * slopeZ;
      const scale = 1 / Math.sqrt(steepness + 0.02);
      const acrossU = -slopeZ * scale;
      const acrossV = slopeX * scale;
      const cellU = Math.floor(x * frequency);
      const cellV = Math.floor(z * frequency);
      const u = x * frequency - cellU;
      const v = z * frequency - cellV;
      const east = u * u * (3 - 2 * u);
      const south = v * v * (3 - 2 * v);
      if (cells[octave * 2] !== cellU || cells[octave * 2 + 1] !== cellV) this.enterCell(octave, cellU, cellV);
      let wave = 0;
      let tilt = 0;
      for (let corner = 0; corner < 4; corner++) {
        const offU = u - (corner & 1) + shifts[octave * 8 + corner * 2];
        const offV = v - (corner >> 1) + shifts[octave * 8 + corner * 2 + 1];
        const phase = offU * acrossU + offV * acrossV;
        // From -1 to 1, with the crest at 0.
        const turn = 2 * (phase - Math.floor(phase + 0.5));
        const weight = lerp(1 - east, east, corner & 1) * lerp(1 - south, south, corner >> 1);
        wave += weight * (1 - 2 * Math.abs(turn));
        tilt -= weight * turn * (1 - Math.abs(turn));
      }
      // Small gullies leave the crests whole, or they would cut them into needles.
      if (octave > 0) amplitude *= 0.3 + (0.7 * steepness) / (steepness + 0.035);
      sum += amplitude * wave;
      const steepening = 18 * tilt * amplitude * depth * frequency;
      slopeX += steepening * acrossU;
      slopeZ += steepening * acrossV;
      amplitude *= SHALLOWING;
      frequency *= NARROWING;
    }
    return sum;
  }

  private enterCell(octave: number, cellU: number, cellV: number): void {
    this.cells[octave * 2] = cellU;
    this.cells[octave * 2 + 1] = cellV;
    for (let corner = 0; corner < 4; corner++) {
      const hash = hash2((this.seed + octave) | 0, cellU + (corner & 1), cellV + (corner >> 1));
      this.shifts[octave * 8 + corner * 2] = (hash << 16) / 0x100000000;
      this.shifts[octave * 8 + corner * 2 + 1] = hash / 0x100000000;
    }
  }
}
