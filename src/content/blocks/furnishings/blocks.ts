import { BANNERS } from './banners';
import { BOOK_STANDS } from './book-stands';
import { CHESTS } from './chests';
import { HEADS } from './heads';
import { CONDUIT, END_PORTALS } from './relics';
import { CHISELED_BOOKSHELF, SHELVES } from './shelves';
import { SIGNS } from './signs';
import { STATUES } from './statues';
import { STRAW_BED } from './straw-bed';
import { DECORATED_POT, SHULKER_BOXES } from './vessels';
import { blocksOf, sharing, sounding } from '../family';
import { withTableProperties } from '../block-table';

export const BLOCKS = withTableProperties(
  blocksOf({
    Furniture: [
      ...CHESTS,
      ...BOOK_STANDS,
      { ...CHISELED_BOOKSHELF, sound: 'wood' },
      ...sounding('wood', SHELVES),
      DECORATED_POT,
      STRAW_BED,
      ...sounding('wood', SIGNS),
    ],
    Colours: [...sharing({ sound: 'wood', tags: ['holds_back_fluid'] }, BANNERS), ...SHULKER_BOXES],
    Lights: [CONDUIT],
    Other: [...HEADS, ...sounding('metal', STATUES), ...END_PORTALS],
  }),
);
