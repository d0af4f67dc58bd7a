import { BANNER_ART, paintBanner } from './banner-cloth';
import { CHEST_ART } from './chests';
import { DYED_ART } from './dyed';
import { paintFont } from './font';
import { HEAD_ART } from './heads';
import { LIBRARY_ART } from './library';
import { POTTERY_ART } from './pottery';
import { RELIC_ART } from './relics';
import { STRAW_BED_ART } from './straw-bed';
import { WOODWORK_ART } from './woodwork';
import type { Recipes } from '../../../../engine/blocks/textures';
import type { BlockArt } from '../../../../engine/blocks/textures';
import { decorate } from '../decorate';

const recipes: Recipes = {
  ...BANNER_ART,
  ...CHEST_ART,
  ...DYED_ART,
  ...HEAD_ART,
  ...LIBRARY_ART,
  ...POTTERY_ART,
  ...RELIC_ART,
  ...STRAW_BED_ART,
  ...WOODWORK_ART,
};

export const ART: BlockArt = { recipes, painters: { banner: paintBanner, font: paintFont }, decorate };
