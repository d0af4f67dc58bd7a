import { AIR } from '../../../../../engine/blocks/states';
import type { ColumnBlocks } from '../../../common/column-blocks';
import { BLOCK } from '../../../common/palette';
import { type Pillar, UNSET } from './blueprint';

/** No wild plant on land is taller. */
const TALLEST_PLANT = 5;

/** Whether anything is drawn where wild plants or snow would be, or takes the ground from under them. */
function displacesCover(pillar: Pillar): boolean {
  const highest = pillar.isWet ? pillar.waterY + 1 : pillar.ground + 2;
  for (let y = pillar.ground; y <= highest; y++) if (pillar.at(y) !== UNSET) return true;
  return false;
}

/** Puts a pillar's blocks in a column that is otherwise complete. */
export function stamp(pillar: Pillar, blocks: ColumnBlocks): void {
  const { x, z, ground, waterY, bottom, states } = pillar;
  if (displacesCover(pillar)) {
    const top = Math.min(Math.max(ground, waterY) + TALLEST_PLANT, blocks.top);
    for (let y = ground + 1; y <= top; y++) {
      if (blocks.get(x, y, z) !== BLOCK.ice) blocks.set(x, y, z, y <= waterY ? BLOCK.water : AIR);
    }
  }
  for (let index = 0; index < states.length; index++) {
    if (states[index] !== UNSET) blocks.set(x, bottom + index, z, states[index]);
  }
}
