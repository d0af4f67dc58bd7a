import type { Vec3 } from '../../core/coordinates';
import { TILE_CELLS } from '../../engine/world/far-tiles';
import type { FarStore } from './far-store';

const SAMPLES_A_SIDE = 9;
/** With nine samples a side, they reach 96 blocks each way. */
const SPACING_BLOCKS = 24;
/** The floor is the land that this share of the samples lie under, so that one ravine does not set it. */
const LOWER_SHARE = 0.15;

const heights = new Float32Array(SAMPLES_A_SIDE ** 2);
const tile = { level: 0, x: 0, z: 0 };

/** The height of the low ground round a place, by far terrain's tiles of one level. Land that has not arrived counts as the lowest. */
export function valleyFloor(store: Pick<FarStore, 'find'>, level: number, centre: Vec3): number {
  tile.level = level;
  for (let index = 0; index < heights.length; index++) {
    const x = (centre[0] + ((index % SAMPLES_A_SIDE) - (SAMPLES_A_SIDE >> 1)) * SPACING_BLOCKS) >> level;
    const z = (centre[2] + (Math.floor(index / SAMPLES_A_SIDE) - (SAMPLES_A_SIDE >> 1)) * SPACING_BLOCKS) >> level;
    tile.x = Math.floor(x / TILE_CELLS);
    tile.z = Math.floor(z / TILE_CELLS);
    const cell = (z & (TILE_CELLS - 1)) * TILE_CELLS + (x & (TILE_CELLS - 1));
    heights[index] = store.find(tile)?.heights[cell] ?? -Infinity;
  }
  return heights.sort()[Math.floor(heights.length * LOWER_SHARE)];
}
