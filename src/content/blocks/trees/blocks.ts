import { type BlockDefinition, type BlockTag, numbers, OFF_BY_DEFAULT } from '../../../engine/blocks/definition';
import type { ModelFace } from '../../../engine/blocks/model';
import { cube } from '../../../engine/blocks/shapes';
import { blocksOf, sounding } from '../family';
import { pillar } from '../shapes/cubes';

/** Each wood, and the tint of its leaves. The fixed ones colour a resource pack's grey leaves, and not Sunhewn's. */
const WOODS: Record<string, ModelFace['tint']> = {
  oak: 'foliage',
  birch: '#80a755',
  spruce: '#619961',
  dark_oak: 'foliage',
  cherry: 'none',
};

/** The woods that shed something else than their leaves, or nothing. */
const SHEDS: Record<string, BlockTag[]> = { spruce: [], cherry: ['sheds_petals'] };

export const WOOD_NAMES = Object.keys(WOODS);

/** A block that lies along an axis, as a log does. */
export function pillarOf(name: string, side = name, end = `${name}_top`): BlockDefinition {
  return { name, properties: { axis: ['y', 'x', 'z'] }, model: ({ axis }) => pillar(side, end, axis) };
}

/** A trunk, and the block that has its bark all round. */
export function trunks(kind: string, cut = 'log', whole = 'wood'): BlockDefinition[] {
  const bark = `${kind}_${cut}`;
  const tags: BlockTag[] = ['above_ground'];
  // No tree grows hyphae, so where they lie, they are the ground.
  const allBark = { ...pillarOf(`${kind}_${whole}`, bark, bark), tags: whole === 'wood' ? tags : [] };
  return sounding('wood', { ...pillarOf(bark), tags }, allBark);
}

export function leavesOf(
  tree: string,
  tint?: ModelFace['tint'],
  sheds: BlockTag[] = ['sheds_leaves'],
): BlockDefinition {
  return {
    name: `${tree}_leaves`,
    properties: { distance: numbers(1, 7).reverse(), persistent: OFF_BY_DEFAULT, waterlogged: OFF_BY_DEFAULT },
    model: { ...cube(`${tree}_leaves`, undefined, undefined, tint), sway: 'leaves' },
    layer: 'cutout',
    // A crown is meshed as a shell and drawn from both sides, which reads as deep at a fraction of the faces.
    joinsOwnKind: true,
    dimsSkyLight: true,
    shunsJoints: true,
    sound: 'leaves',
    tags: ['above_ground', 'leaves', ...sheds],
  };
}

const TREES: BlockDefinition[] = Object.entries(WOODS).flatMap(([wood, tint]) => [
  ...trunks(wood),
  { name: `${wood}_planks`, model: cube(`${wood}_planks`), sound: 'wood' },
  leavesOf(wood, tint, SHEDS[wood]),
]);

const AUTUMN_LEAVES = ['red', 'orange', 'yellow'].map((colour) => leavesOf(`${colour}_poplar`));

export const BLOCKS = blocksOf({ Wood: [...TREES, ...AUTUMN_LEAVES] });
