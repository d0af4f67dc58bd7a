import type { Random } from '../../../../../core/random';
import { HANGING_LANTERN, oneOf, slab, stairs, wall } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import { disc, isInDisc, lampPost, pyramid } from '../drawing/shapes';
import { awning } from './adobe';
import { FLOWERS } from './greenery';
import type { Building, Lots } from './lots';
import type { Style } from './styles';

export const GREEN_RADIUS = 9;

function well(frame: Frame, style: Style): void {
  const { stone, wood } = style;
  frame.fill(-2, -4, -2, 2, -1, 2, stone.footing);
  frame.fill(-1, -3, -1, 1, -1, 1, 'water');
  for (const side of frame.around()) {
    side.fill(-1, 0, 2, 1, 0, 2, stairs(stone.trim, 'north'));
    side.set(2, 0, 2, stone.trim);
    side.set(2, 1, 2, wall(stone.trim));
    side.post(2, 2, 2, 3, `${wood}_fence`);
  }
  const { roof, verge } = style.materials();
  if (style.isArid) frame.fill(-2, 4, -2, 2, 4, 2, slab('sandstone'));
  else {
    pyramid(frame.at(0, 4, 0), 2, 1, roof);
    frame.set(0, 6, 0, slab(verge));
  }
  frame.post(0, 0, 2, 3, `${wood}_fence`);
  frame.set(0, 1, 0, HANGING_LANTERN);
}

/** A well on a lawn, with a path round it. */
export function green(lots: Lots, style: Style, random: Random): void {
  const frame = lots.village;
  frame.level(0, 0, 0, 0, 8, GREEN_RADIUS + 1);
  const flowers = [oneOf(random, ...FLOWERS), oneOf(random, ...FLOWERS), '', ''];
  for (const { x, z } of disc(GREEN_RADIUS + 0.5)) {
    if (
      !isInDisc(x, z, GREEN_RADIUS - 2.3) ||
      Math.max(Math.abs(x), Math.abs(z)) === 3 ||
      (x * z === 0 && !isInDisc(x, z, 2.9))
    ) {
      lots.pave(frame, x, z);
      continue;
    }
    lots.take(frame, x, z, x, z);
    if (frame.plan.place.isSnowy || Math.max(Math.abs(x), Math.abs(z)) < 3) continue;
    frame.set(x, -1, z, 'grass_block');
    frame.set(x, 0, z, flowers);
  }
  well(frame, style);
  frame.around().forEach((side, turns) => {
    if (turns & 1) lampPost(side.at(4, 0, 5), style.stone.trim, style.wood);
    else side.fill(2, 0, 5, 3, 0, 5, stairs(`${style.wood}_planks`, 'south'));
  });
}

/** A market stall. */
export function stall(style: Style): Building {
  const materials = style.materials();
  return {
    half: 3,
    depth: 4,
    doorway: (lot) => lot,
    draw(lot, random) {
      awning(lot, -2, -3, 2, 0, materials);
      lot.fill(-1, 0, 0, 1, 0, 0, slab(`${style.wood}_planks`, 'top'));
      lot.set(random.integer(-1, 1), 1, 0, 'lantern');
      for (const x of [-1, 0, 1])
        lot.set(x, 0, -3, oneOf(random, 'pumpkin', 'hay_block', 'chest[facing=south]', 'white_wool'));
    },
  };
}
