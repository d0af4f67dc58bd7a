import { doorsOf, fenceOf, gateOf, slabOf, steps } from '../shapes/forms';
import { leavesOf, pillarOf, trunks } from '../trees/blocks';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import { skin } from '../shapes/parts';
import { BAMBOO_BARRIERS } from './bamboo-barriers';
import { cubeOf, words } from '../shapes/cubes';
import { familySounding } from '../family';

const TREES = words('jungle acacia mangrove pale_oak poplar');
const FUNGI = words('crimson warped');
const TIMBERS = [...TREES, ...FUNGI, 'bamboo'];

function crowns(tree: string): BlockDefinition[] {
  // The generator needs a poplar's, so they are in `trees`.
  if (tree === 'poplar') return [];
  return [leavesOf(tree, tree === 'pale_oak' ? 'none' : 'foliage')];
}

export const WOODS = familySounding('wood', {
  Wood: [
    ...TREES.flatMap((tree) => [...trunks(tree), cubeOf(`${tree}_planks`), ...crowns(tree)]),
    ...FUNGI.flatMap((fungus) => [...trunks(fungus, 'stem', 'hyphae'), cubeOf(`${fungus}_planks`)]),
    pillarOf('bamboo_block'),
    cubeOf('bamboo_planks'),
    cubeOf('bamboo_mosaic'),
    ...TREES.flatMap((tree) => trunks(`stripped_${tree}`)),
    ...FUNGI.flatMap((fungus) => trunks(`stripped_${fungus}`, 'stem', 'hyphae')),
    pillarOf('stripped_bamboo_block'),
  ],
  Stairs: [
    ...TIMBERS.flatMap((timber) => steps(timber, `${timber}_planks`)),
    ...steps('bamboo_mosaic'),
    slabOf('petrified_oak_slab', skin('oak_planks')),
  ],
  Fences: [
    ...[...TREES, ...FUNGI].flatMap((timber) => {
      const planks = skin(`${timber}_planks`);
      return [fenceOf(`${timber}_fence`, planks), gateOf(`${timber}_fence_gate`, planks)];
    }),
    ...BAMBOO_BARRIERS,
  ],
  Openings: TIMBERS.flatMap((timber) => doorsOf(timber)),
});
