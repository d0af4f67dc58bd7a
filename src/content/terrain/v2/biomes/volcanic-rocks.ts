// A part: what shows on a volcano from near by.
import type { Random } from '../../../../core/random';
import { findState } from '../../../../engine/blocks/states';
import type { Brush } from '../../common/features/brush';

export const MAGMA = findState('magma_block');
const BASALT = findState('basalt');

/** A bundle of columns, each broken off at its own height. */
export function drawColumns(brush: Brush, random: Random): void {
  const height = random.between(2, 7);
  for (let z = -3; z <= 3; z++) {
    for (let x = -3; x <= 3; x++) {
      const top = height * (1 - (x * x + z * z) / 10 - 0.5 * brush.rollAt(x, 0, z));
      for (let y = -4; top > 0 && y < top; y++) brush.solid(x, y, z, BASALT);
    }
  }
}
