// A part: the corals of a reef.
import { pick, type Random } from '../../../../core/random';
import { findState } from '../../../../engine/blocks/states';
import type { Brush } from '../../common/features/brush';

const WET = { waterlogged: 'true' };
const CORALS = ['tube', 'brain', 'bubble', 'fire', 'horn'].map((kind) => ({
  block: findState(`${kind}_coral_block`),
  sprig: findState(`${kind}_coral`, WET),
  fan: findState(`${kind}_coral_fan`, WET),
}));
const PICKLES = ['2', '3', '4'].map((pickles) => findState('sea_pickle', { ...WET, pickles }));

/** What grows on the sand and on the heads. */
export const GROWTHS = [...CORALS.flatMap(({ sprig, fan }) => [sprig, sprig, fan]), pick(PICKLES, 0.5)];

/** A stack of coral, on which something may grow. */
function drawStack(brush: Brush, x: number, z: number, bottom: number, top: number, block: number): void {
  for (let y = bottom; y <= top; y++) brush.sunken(x, y, z, block);
  const roll = brush.rollAt(x, top, z);
  if (roll < 0.36) brush.plant(x, top + 1, z, roll < 0.03 ? pick(PICKLES, roll / 0.03) : pick(GROWTHS, roll / 0.36));
}

/** A dome, or a bundle of pipes. */
export function drawHead(brush: Brush, random: Random): void {
  const { block } = pick(CORALS, random.next());
  const radius = random.between(1.6, 3.4);
  const isPipes = random.next() < 0.3;
  for (let z = -3; z <= 3; z++) {
    for (let x = -3; x <= 3; x++) {
      const room = radius * radius - x * x - z * z;
      if (room <= 0 || (isPipes && (x + z) & 1)) continue;
      const height = Math.sqrt(room) * (isPipes ? 0.3 + brush.rollAt(x, 0, z) : 0.65);
      drawStack(brush, x, z, -3, Math.floor(height - 0.3), block);
    }
  }
}

/** A stem that bears a table, or that branches like a stag's horn. */
export function drawTree(brush: Brush, random: Random): void {
  const { block } = pick(CORALS, random.next());
  const fork = random.integer(1, 2);
  const isTable = random.next() < 0.4;
  for (let y = -3; y <= fork; y++) brush.sunken(0, y, 0, block);
  for (let z = -3; z <= 3; z++) {
    for (let x = -3; x <= 3; x++) {
      const out = Math.abs(x) + Math.abs(z);
      if (isTable) {
        if (x * x + z * z < 5 + 5 * brush.rollAt(x, 0, z)) drawStack(brush, x, z, fork + 1, fork + 1, block);
      } else if (x * z === 0 && out > 0 && out < 2 + 2 * brush.rollAt(Math.sign(x), 0, Math.sign(z))) {
        drawStack(brush, x, z, fork + out - 1, fork + out, block);
      }
    }
  }
}
