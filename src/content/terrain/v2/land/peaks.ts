import { lerp, smoothstep } from '../../../../core/math';
import { hash2, hashText, Random } from '../../../../core/random';
import { HIGHEST_GROUND } from '../levels';
import { CellCache } from './cell-cache';

/** Each cell has at most one peak, which reaches no farther than half a cell outside it. */
const CELL_BLOCKS = 500;
const MARGIN_BLOCKS = 90;
const REACH_BLOCKS = CELL_BLOCKS / 2 + MARGIN_BLOCKS;
const CREST_BLOCKS = 150;
const TRIES = 6;
/** Faces that are this close to being the outermost share the say in which way the land slopes. */
const BLEND_BLOCKS = 26;

interface Peak {
  x: number;
  y: number;
  z: number;
  /** For each face, its fall for each block east and south. */
  faces: number[];
}

/** Massifs with four faces and a long crest, each on the best ridge of its cell. `sample` leaves its results in the fields. */
export class Peaks {
  height = 0;
  slopeX = 0;
  slopeZ = 0;
  /** Blocks to the nearest summit. */
  distance = 0;

  private readonly seed: number;
  private readonly cells = new CellCache(64, this.choose.bind(this));

  /** `prominenceAt` is from 0 in valleys and on plains to 1 on the ridges of the greatest ranges. */
  constructor(
    seed: number,
    private readonly prominenceAt: (x: number, z: number) => number,
  ) {
    this.seed = hashText('peaks', seed);
  }

  sample(x: number, z: number): void {
    const west = Math.floor(x / CELL_BLOCKS - 0.5);
    const north = Math.floor(z / CELL_BLOCKS - 0.5);
    let highest = 0;
    let slopeX = 0;
    let slopeZ = 0;
    this.distance = REACH_BLOCKS;
    for (let corner = 0; corner < 4; corner++) {
      const peak = this.cells.at(west + (corner & 1), north + (corner >> 1));
      if (!peak) continue;
      const { faces } = peak;
      const east = x - peak.x;
      const south = z - peak.z;
      const distance = Math.sqrt(east * east + south * south);
      if (distance > REACH_BLOCKS) continue;
      this.distance = Math.min(this.distance, distance);
      let fall = 0;
      for (let at = 0; at < faces.length; at += 2) fall = Math.max(fall, east * faces[at] + south * faces[at + 1]);
      // The faces are hollow, as ice leaves them.
      const drop = fall + 0.12 * distance;
      const height = peak.y - drop / (1 + drop / 1200) - 190 * smoothstep(0.55 * REACH_BLOCKS, REACH_BLOCKS, distance);
      // Where two peaks meet, the slope turns from one's to the other's.
      const share = smoothstep(-BLEND_BLOCKS, BLEND_BLOCKS, height - highest);
      if (share === 0) continue;
      let total = 0;
      let fallX = 0;
      let fallZ = 0;
      for (let at = 0; at < faces.length; at += 2) {
        const weight = Math.max(east * faces[at] + south * faces[at + 1] - fall + BLEND_BLOCKS, 0);
        total += weight;
        fallX += weight * faces[at];
        fallZ += weight * faces[at + 1];
      }
      slopeX = lerp(slopeX, -fallX / total, share);
      slopeZ = lerp(slopeZ, -fallZ / total, share);
      highest = Math.max(highest, height);
    }
    this.height = highest;
    this.slopeX = slopeX;
    this.slopeZ = slopeZ;
  }

  private choose(cellX: number, cellZ: number): Peak | null {
    const { prominenceAt } = this;
    const random = new Random(hash2(this.seed, cellX, cellZ));
    let best = 0.3;
    let place: number[] | undefined;
    for (let tries = 0; tries < TRIES; tries++) {
      const x = cellX * CELL_BLOCKS + random.between(MARGIN_BLOCKS, CELL_BLOCKS - MARGIN_BLOCKS);
      const z = cellZ * CELL_BLOCKS + random.between(MARGIN_BLOCKS, CELL_BLOCKS - MARGIN_BLOCKS);
      const prominence = prominenceAt(x, z);
      if (prominence > best) [best, place] = [prominence, [x, z]];
    }
    if (!place) return null;

    // A massif is long, and lies along its ridge.
    const [x, z] = place;
    let [longX, longZ, highest] = [1, 0, -1];
    for (let tries = 0; tries < 4; tries++) {
      const [east, south] = random.direction();
      const ridge =
        prominenceAt(x + CREST_BLOCKS * east, z + CREST_BLOCKS * south) +
        prominenceAt(x - CREST_BLOCKS * east, z - CREST_BLOCKS * south);
      if (ridge > highest) [longX, longZ, highest] = [east, south, ridge];
    }
    const faces = [1, -1].flatMap((end) => {
      const crest = end * random.between(0.26, 0.6);
      return [1, -1].flatMap((side) => {
        const flank = side * random.between(0.6, 0.95);
        return [crest * longX - flank * longZ, crest * longZ + flank * longX];
      });
    });
    return { x, y: lerp(120, HIGHEST_GROUND - 3, best * random.between(0.88, 1)), z, faces };
  }
}
