import { type ArtLoaders, offerBlockSets } from '../engine/blocks/block-sets';
import { registerBiomes } from '../engine/world/biomes';
import { ALL_BIOMES } from './biome-table';
import { BLOCK_SETS } from './blocks/catalog';

/** Gives the engine Sunhewn's block sets and biomes, on a thread that makes or reads columns. */
export function registerContent(sets = BLOCK_SETS, art?: ArtLoaders): void {
  offerBlockSets(sets, art);
  registerBiomes(ALL_BIOMES, 'minecraft:plains');
}
