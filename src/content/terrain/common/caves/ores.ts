import { hash3, toUnit } from '../../../../core/random';
import { BLOCK } from '../palette';

export const DIAMOND_CEILING = 22;
export const DIAMOND_ODDS = 0.0024;
const GOLD_CEILING = 56;

/** The odds that a 2×2×2 cell is a vein of each ore. */
const COAL_ODDS = 0.022;
const IRON_ODDS = 0.014;
const GOLD_ODDS = 0.008;
/** The share of a vein's blocks that are ore, so that veins are not cubes. */
const VEIN_RICHNESS = 0.75;

export function isDiamond(seed: number, x: number, y: number, z: number): boolean {
  return y < DIAMOND_CEILING && toUnit(hash3(seed, x, y, z)) < DIAMOND_ODDS;
}

function veinRoll(seed: number, x: number, y: number, z: number): number {
  return toUnit(hash3(~seed, x >> 1, y >> 1, z >> 1));
}

/** False if the 2×2×2 cell that holds a block has no ore but diamonds. */
export function mayBeVein(seed: number, x: number, y: number, z: number): boolean {
  return veinRoll(seed, x, y, z) < COAL_ODDS + IRON_ODDS + GOLD_ODDS;
}

/** What a block of stone with a face on a cave becomes: an ore, or stone still. */
export function oreAt(seed: number, x: number, y: number, z: number): number {
  if (isDiamond(seed, x, y, z)) return BLOCK.diamond_ore;
  const vein = veinRoll(seed, x, y, z);
  const isVein = vein < (y < GOLD_CEILING ? COAL_ODDS + IRON_ODDS + GOLD_ODDS : COAL_ODDS + IRON_ODDS);
  if (!isVein || toUnit(hash3(seed, x, y, z)) > VEIN_RICHNESS) return BLOCK.stone;
  return vein < COAL_ODDS ? BLOCK.coal_ore : vein < COAL_ODDS + IRON_ODDS ? BLOCK.iron_ore : BLOCK.gold_ore;
}
