import type { Recipes } from '../../painting/ink';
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

export const DEVICES_ART: Recipes = {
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
