import type { Roof } from '../../common/caves/carver';
import { CAVE_CEILING } from '../../common/levels';
import type { SiteGrid } from '../../common/site-grid';
import { LOWEST_GROUND, WATER_LEVEL } from '../levels';

/** Caves stay below this y. It drops with the ground under water, so at least ten blocks of roof are always left. */
export function carveCeiling(groundHeight: number): number {
  return CAVE_CEILING - Math.max(0, WATER_LEVEL - groundHeight);
}

export function roofOver(grid: SiteGrid): Roof {
  return { lowest: carveCeiling(LOWEST_GROUND), at: (x, z) => carveCeiling(grid.heightAt(x, z)) };
}
