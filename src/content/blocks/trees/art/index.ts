import type { BlockArt } from '../../../../engine/blocks/textures';
import { LEAVES } from './leaves';
import { WOOD } from './wood';

export const ART: BlockArt = { recipes: { ...WOOD, ...LEAVES } };
