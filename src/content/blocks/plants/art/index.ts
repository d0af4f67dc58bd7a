import type { BlockArt } from '../../../../engine/blocks/textures';
import { CACTI } from './cactus';
import { FLOWERS } from './flowers';
import { GRASSES } from './grasses';

export const ART: BlockArt = { recipes: { ...GRASSES, ...FLOWERS, ...CACTI } };
