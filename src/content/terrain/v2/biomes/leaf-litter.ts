// A part: what lies on the floor of an autumn wood.
import { FACINGS } from '../../../../engine/blocks/definition';
import { findState } from '../../../../engine/blocks/states';

export const LEAF_LITTER = [
  ...FACINGS.flatMap((facing) =>
    ['2', '3'].map((amount) => findState('leaf_litter', { facing, segment_amount: amount })),
  ),
  findState('red_shrub'),
];
