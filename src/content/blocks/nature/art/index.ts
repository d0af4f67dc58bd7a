import { scatter } from '../../painting/painters';
import { flat } from '../../painting/tones';
import { CAVES } from './caves';
import { SEA_LIFE } from './corals';
import { CROPS } from './crops';
import { paint } from './drawing';
import { EGGS } from './eggs';
import { FARM } from './farm';
import { FIRES } from './fire';
import { FLOWERS } from './flowers';
import { SAPLINGS } from './saplings';
import { SHELF_MUSHROOMS } from './shelf-mushroom';
import { SHRUBS } from './shrubs';
import { TALL_FLOWERS } from './tall-flowers';
import { TIMBER } from './timber';
import { UNDERGROWTH } from './undergrowth';
import { VINES } from './vines';
import type { Recipes } from '../../../../engine/blocks/textures';
import type { BlockArt } from '../../../../engine/blocks/textures';

const recipes: Recipes = {
  ...SAPLINGS,
  ...FLOWERS,
  ...TALL_FLOWERS,
  ...UNDERGROWTH,
  ...SHRUBS,
  ...SHELF_MUSHROOMS,
  ...VINES,
  ...CROPS,
  ...FARM,
  ...SEA_LIFE,
  ...CAVES,
  ...TIMBER,
  ...EGGS,
  ...FIRES,
  powder_snow: () => paint(scatter(flat(2), ['.3. 321 .1.', '3. .0', '33 .1'], 'dense'), 'd2dce8 dfe6ed e8edf0 f0f0f0'),
};

export const ART: BlockArt = { recipes };
