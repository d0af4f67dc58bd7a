// Crops name no support, since farmland's top is not a whole face.
import { type BlockDefinition, numbers } from '../../../engine/blocks/definition';
import { box } from '../../../engine/blocks/shapes';
import { memoize } from '../../../core/memoize';
import { SOFT } from '../nature/defining';
import { post, rows, thin } from '../nature/parts';
import { words } from '../shapes/cubes';

/** Farmland lies this far below the cell above it, and crops reach down to it. */
export const SUNKEN = -1;

/** `stages` has the number of the picture for each age. */
export function crop(name: string, stages: string, heights: number[]): BlockDefinition {
  const stageModel = memoize((stage: number) =>
    thin(rows(`${name}_stage${stage}`, SUNKEN), post(16, 0, heights[stage])),
  );
  return {
    ...SOFT,
    name,
    properties: { age: numbers(0, stages.length - 1) },
    model: ({ age }) => stageModel(Number(stages[Number(age)])),
    shownAs: { age: String(stages.length - 1) },
  };
}

/** States that share a model draw no faces against each other. */
const farmland = memoize((top: string) => box(post(16, 0, 15), 'dirt', top, 'dirt'));

const TRODDEN = { stopsLightByShape: true, joinsOwnKind: true, sound: 'dirt' } satisfies Partial<BlockDefinition>;

export const WORKED_SOIL: BlockDefinition[] = [
  {
    ...TRODDEN,
    name: 'farmland',
    properties: { moisture: numbers(0, 7) },
    model: ({ moisture }) => farmland(moisture === '7' ? 'farmland_moist' : 'farmland'),
  },
  {
    ...TRODDEN,
    name: 'dirt_path',
    tags: ['topsoil'],
    model: box(post(16, 0, 15), 'dirt_path_side', 'dirt_path_top', 'dirt'),
  },
];

export const CROPS: BlockDefinition[] = [
  crop('wheat', '01234567', [2, 4, 6, 8, 10, 12, 14, 16]),
  ...words('carrots potatoes').map((name) => crop(name, '00112223', [3, 5, 7, 9])),
  crop('beetroots', '0123', [2, 4, 6, 8]),
];
