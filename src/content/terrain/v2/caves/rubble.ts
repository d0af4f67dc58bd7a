import type { Fbm } from '../../../../core/noise';
import { IS_OPAQUE, tabulate } from '../../../../engine/blocks/state-tables';
import { BLOCK } from '../../common/palette';
import type { Gap } from './gap';

const ORES = [BLOCK.coal_ore, BLOCK.iron_ore, BLOCK.gold_ore, BLOCK.diamond_ore];
const IS_ROCK = tabulate(Uint8Array, ({ id, block }) =>
  Number(IS_OPAQUE[id] === 1 && block.sound === undefined && !ORES.includes(id)),
);

/** Whether a block is plain rock, of any of the strata, which a cave's ore or dressing may replace. */
export function isRock(state: number): boolean {
  return IS_ROCK[state] === 1;
}

/** What lies in an ordinary cave: rockfalls where the noise is high, and damp, mossy ground where it is low. */
export function strew(gap: Gap, patches: Fbm): void {
  const { floor } = gap;
  if (gap.room < 2 || !isRock(gap.get(floor))) return;
  const roll = gap.roll(0);
  // Shifted by the height, so that storeys differ.
  const patch = patches.at(gap.x + floor * 2, gap.z);
  if (patch > 0.2 + 0.3 * roll) {
    const isHeld = IS_OPAQUE[gap.get(floor - 1)] === 1;
    gap.set(floor, roll > 0.35 && isHeld ? BLOCK.gravel : BLOCK.cobblestone);
    if (roll < patch - 0.45 && gap.room > 3) gap.set(floor + 1, BLOCK.cobblestone);
  } else if (patch < -0.3 - 0.2 * roll) {
    gap.set(floor, patch < -0.45 - 0.2 * roll ? BLOCK.moss_block : BLOCK.mossy_cobblestone);
    if (roll < 0.05) gap.set(floor + 1, roll < 0.02 ? BLOCK.red_mushroom : BLOCK.brown_mushroom);
  }
}
