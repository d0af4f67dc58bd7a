import type { Recipes } from '../../painting/ink';
import { BRICKWORK } from './brickwork';
import { CARVINGS } from './carvings';
import { CONCRETE } from './concrete';
import { COPPER } from './copper';
import { DOORS } from './doors';
import { GLAZED } from './glazed';
import { MINERALS } from './minerals';
import { NETHER } from './nether';
import { ORGANIC } from './organic';
import { SULFUR_ROCKS } from './sulfur';
import { TERRAIN } from './terrain';
import { TIMBER } from './timber';

export const MATERIALS_ART: Recipes = {
  ...TERRAIN,
  ...SULFUR_ROCKS,
  ...NETHER,
  ...MINERALS,
  ...ORGANIC,
  ...TIMBER,
  ...DOORS,
  ...BRICKWORK,
  ...CARVINGS,
  ...COPPER,
  ...CONCRETE,
  ...GLAZED,
};
