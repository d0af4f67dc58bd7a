import type { BlockArt } from '../../../../engine/blocks/textures';
import { JOINERY } from './joinery';

export const ART: BlockArt = { recipes: JOINERY };
