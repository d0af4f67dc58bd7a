import { findState } from '../../../engine/blocks/states';
import { type Biome, type Site, Water } from './biome';
import { BLOCK } from './palette';

/** The steps east and south to the four block columns that water can flow to. */
export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** A fluid at rest, as it leaves a lip, and as it falls: the states that the fluid rules would give it. */
function fluid(name: 'water' | 'lava', spillLevel: number): { still: number; spilling: number; falling: number } {
  const [spilling, falling] = [spillLevel, 8].map((level) => findState(name, { level: String(level) }));
  return { still: BLOCK[name], spilling, falling };
}
const [WATER, LAVA] = [fluid('water', 1), fluid('lava', 2)];

export function fluidOf(site: Site): typeof WATER {
  return site.water === Water.lava ? LAVA : WATER;
}

/** The top block of a site's water. It stays open at a fall, which ice would not feed. */
export function surfaceOf(site: Site, { frozen }: Biome): number {
  return frozen && site.fallY === 0 && site.water !== Water.lava ? BLOCK.ice : fluidOf(site).still;
}
