import type { BlockArt } from '../../../../engine/blocks/textures';
import { FLUIDS } from './fluids';
import { ROCK } from './rock';
import { SOIL } from './soil';

export const ART: BlockArt = { recipes: { ...SOIL, ...ROCK, ...FLUIDS } };
