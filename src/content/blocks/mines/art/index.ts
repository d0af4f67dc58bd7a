import type { BlockArt } from '../../../../engine/blocks/textures';
import { CAMPFIRE } from './campfire';
import { IRONWORK } from './ironwork';
import { ORES } from './ores';

export const ART: BlockArt = { recipes: { ...CAMPFIRE, ...IRONWORK, ...ORES } };
