import type { Painters, Recipes } from '../../painting/ink';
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

export { SHEET_CUTS } from './cuts';

export const FURNISHINGS_ART: Recipes = {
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

export const FURNISHING_PAINTERS: Painters = { banner: paintBanner, font: paintFont };
