// Sunhewn's block sets. Each has a folder, with its definitions in `blocks.ts` and its textures in `art`.
import type { BlockSetName } from '../../api/blocks';
import type { BlockSet } from '../../engine/blocks/block-sets';
import { BUILT_IN_RANGE } from '../../engine/blocks/state-registry';

const COMMON = ['ground', 'trees', 'building', 'plants', 'lights', 'joinery', 'caves', 'village', 'mines'] as const;

type Entry = Pick<BlockSet, 'capacity' | 'load'> & { requires: readonly BlockSetName[] };

const ENTRIES: Record<BlockSetName, Entry> = {
  ground: { capacity: 128, requires: [], load: () => import('./ground/blocks') },
  trees: { capacity: 320, requires: ['ground'], load: () => import('./trees/blocks') },
  building: { capacity: 128, requires: ['trees'], load: () => import('./building/blocks') },
  plants: { capacity: 128, requires: ['ground'], load: () => import('./plants/blocks') },
  lights: { capacity: 64, requires: ['ground'], load: () => import('./lights/blocks') },
  joinery: { capacity: 6912, requires: ['building'], load: () => import('./joinery/blocks') },
  caves: { capacity: 448, requires: ['plants', 'building', 'lights'], load: () => import('./caves/blocks') },
  village: { capacity: 1472, requires: ['joinery', 'caves', 'lights'], load: () => import('./village/blocks') },
  mines: { capacity: 128, requires: ['ground'], load: () => import('./mines/blocks') },
  materials: { capacity: 16_448, requires: COMMON, load: () => import('./materials/blocks') },
  nature: { capacity: 2432, requires: ['materials'], load: () => import('./nature/blocks') },
  devices: { capacity: 4736, requires: ['nature'], load: () => import('./devices/blocks') },
  furnishings: { capacity: 3968, requires: ['materials'], load: () => import('./furnishings/blocks') },
};

let nextState = BUILT_IN_RANGE.capacity;

/** Their ids follow one another in this order, whichever of them a thread loads. */
export const BLOCK_SETS: readonly BlockSet[] = Object.entries(ENTRIES).map(([name, entry]) => ({
  ...entry,
  name,
  firstState: (nextState += entry.capacity) - entry.capacity,
}));

export function blockSetNamed(name: BlockSetName): BlockSet {
  return BLOCK_SETS.find((set) => set.name === name) as BlockSet;
}
