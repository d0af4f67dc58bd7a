import type { BlockArt } from '../../../../engine/blocks/textures';
import { CREEPERS } from './creepers';
import { CRYSTALS } from './crystals';
import { PLANTS } from './plants';
import { ROCK } from './rock';

export const ART: BlockArt = { recipes: { ...CREEPERS, ...CRYSTALS, ...PLANTS, ...ROCK } };
