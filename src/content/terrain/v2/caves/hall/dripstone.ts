import { findState } from '../../../../../engine/blocks/states';
import { BLOCK } from '../../../common/palette';
import type { Gap } from '../gap';
import { CAVE_BLOCK, LICHEN_ON_CEILING } from './palette';
import { bedsOf, type HallStyle } from './style';

const [RISING, HANGING] = ['up', 'down'].map((direction) =>
  ['tip', 'frustum', 'middle', 'base'].map((thickness) =>
    findState('pointed_dripstone', { thickness, vertical_direction: direction }),
  ),
);

const BEDS = bedsOf(
  [CAVE_BLOCK.dripstone_block, 4],
  [BLOCK.white_terracotta, 1],
  [CAVE_BLOCK.dripstone_block, 2],
  [BLOCK.granite, 1],
  [CAVE_BLOCK.dripstone_block, 3],
  [BLOCK.calcite, 1],
  [BLOCK.white_terracotta, 1],
);
const ROCKS = new Set(BEDS);

/** A spike narrows over its last two blocks, and widens at its root. */
function growSpike(gap: Gap, root: number, step: 1 | -1, length: number): void {
  const pieces = step > 0 ? RISING : HANGING;
  for (let along = 1; along <= length; along++) {
    const fromTip = length - along;
    gap.set(root + step * along, pieces[fromTip < 2 ? fromTip : along === 1 ? 3 : 2]);
  }
}

export const DRIPSTONE: HallStyle = {
  pillars: 9,
  cones: 0.33,
  shore: [0.36, 0.55],
  pools: 0.85,
  beds: BEDS,
  poolBed: (roll) => (roll < 0.025 ? CAVE_BLOCK.sea_lantern : BLOCK.calcite),
  dress(gap, { patch, isPath, isHall, isLevel, isFlank, isConeTip }) {
    const { floor, ceiling, room } = gap;
    if (room < 3) return;
    const thicket = 0.03 + 0.3 * Math.max(patch, 0);
    const longest = Math.min((room - 2) / 2, 7);
    const roll = gap.roll(1);
    if (ROCKS.has(gap.get(ceiling))) {
      // The hall's lamps are in the tips of its cones, which hang low enough to light the pillars.
      const isLamp = isConeTip || roll < (isFlank ? 0.035 : isHall ? 0.003 : 0.012);
      if (isLamp) gap.set(ceiling, CAVE_BLOCK.shroomlight);
      if ((isLamp || roll < 1.3 * thicket) && room > 4) growSpike(gap, ceiling, -1, Math.ceil(longest * gap.roll(2)));
      else if (roll > 0.96) gap.set(ceiling - 1, LICHEN_ON_CEILING);
    }
    if (!ROCKS.has(gap.get(floor)) || isPath) return;
    const other = gap.roll(3);
    if (other < 0.02 && (isLevel || isFlank)) gap.set(floor, CAVE_BLOCK.ochre_froglight);
    if (other < 0.7 * thicket) growSpike(gap, floor, 1, Math.ceil(0.7 * longest * gap.roll(4)));
  },
};
