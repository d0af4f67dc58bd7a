import type { BlockArt } from '../../../../engine/blocks/textures';
import { DYED } from './dyed';
import { FURNITURE } from './furniture';
import { MASONRY } from './masonry';
import { PUMPKINS } from './pumpkin';

export const ART: BlockArt = { recipes: { ...MASONRY, ...DYED, ...FURNITURE, ...PUMPKINS } };
