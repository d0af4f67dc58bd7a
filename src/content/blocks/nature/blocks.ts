import type { BlockDefinition } from '../../../engine/blocks/definition';
import { CAVES, SENSORS } from './caves';
import { CREEPERS } from './creepers';
import { EGGS } from './eggs';
import { FARM, JACK_O_LANTERN } from './farm';
import { FIRES } from './fire';
import { FLORA } from './flora';
import { SOFT } from './defining';
import { POTS } from './pots';
import { SEA } from './sea';
import { SHELF_MUSHROOM } from './shelf-mushroom';
import { STALKS } from './stalks';
import { TIMBER } from './timber';
import { cube } from '../../../engine/blocks/shapes';
import { blocksOf, sounding } from '../family';
import { withTableProperties } from '../block-table';

/** Its faces show from both sides, so one who has sunk into it sees snow all round. */
const POWDER_SNOW: BlockDefinition = {
  ...SOFT,
  name: 'powder_snow',
  sound: 'snow',
  tags: ['holds_back_fluid'],
  model: cube('powder_snow'),
  joinsOwnKind: true,
  dimsSkyLight: true,
};

export const BLOCKS = withTableProperties(
  blocksOf({
    Ground: [POWDER_SNOW, ...CAVES],
    Wood: sounding('wood', TIMBER),
    Plants: [...sounding('grass', FLORA, SHELF_MUSHROOM, STALKS, CREEPERS, FARM), ...SEA],
    Lights: [JACK_O_LANTERN, ...sounding('wool', FIRES)],
    Furniture: POTS,
    Redstone: SENSORS,
    Other: EGGS,
  }),
);
