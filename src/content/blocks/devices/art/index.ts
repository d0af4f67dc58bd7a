import { CAGES } from './cages';
import { CIRCUITS } from './circuits';
import { FURNACES } from './furnaces';
import { IRONWORK } from './ironwork';
import { LIGHTING } from './lighting';
import { MACHINES } from './machines';
import { MAGIC } from './magic';
import { MAP_MAKING } from './map-making';
import { NOVELTIES } from './novelties';
import { TABLES } from './tables';
import { WOODWORK } from './woodwork';
import type { Recipes } from '../../../../engine/blocks/textures';
import type { BlockArt } from '../../../../engine/blocks/textures';

const recipes: Recipes = {
  ...CAGES,
  ...CIRCUITS,
  ...FURNACES,
  ...IRONWORK,
  ...LIGHTING,
  ...MACHINES,
  ...MAGIC,
  ...MAP_MAKING,
  ...NOVELTIES,
  ...TABLES,
  ...WOODWORK,
};

export const ART: BlockArt = { recipes };
