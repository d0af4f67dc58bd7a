import type { BlockDefinition } from '../../../engine/blocks/definition';
import { sounding } from '../family';
import { chest } from '../village/chest';
import { COPPER_AGES } from './parts';

export const CHESTS: BlockDefinition[] = [
  { ...chest('trapped_chest'), sound: 'wood', joinsWire: 'any' },
  { ...chest('ender_chest'), link: undefined, emission: [4, 7, 7] },
  ...['', 'waxed_'].flatMap((wax) =>
    sounding(
      'metal',
      COPPER_AGES.map((age) => chest(`${wax}${age}copper_chest`, `${age}copper_chest`)),
    ),
  ),
];
