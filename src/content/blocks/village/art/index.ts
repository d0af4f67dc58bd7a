import type { BlockArt } from '../../../../engine/blocks/textures';
import { CHEST } from './chest';
import { FARM } from './farm';
import { FURNITURE } from './furniture';
import { WALLING } from './walling';

export const ART: BlockArt = { recipes: { ...CHEST, ...FARM, ...FURNITURE, ...WALLING } };
