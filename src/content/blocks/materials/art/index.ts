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
import type { Recipes } from '../../../../engine/blocks/textures';
import type { BlockArt } from '../../../../engine/blocks/textures';

const recipes: Recipes = {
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

export const ART: BlockArt = { recipes };
