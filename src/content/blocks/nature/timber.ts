// Giant mushrooms, and the parts of trees that are neither log nor leaf.
import { FACE_NAMES } from '../../../core/faces';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import { varyingBy, words } from './defining';
import { FULL, squareCross } from './parts';
import { cube } from '../../../engine/blocks/shapes';
import { pillar } from '../shapes/cubes';

function giantMushroom(name: string): BlockDefinition {
  return {
    name,
    tags: ['above_ground'],
    model: (properties) => {
      const faces = FACE_NAMES.map(
        (face) => [face, { texture: properties[face] === 'true' ? name : 'mushroom_block_inside' }] as const,
      );
      return { elements: [{ box: FULL, faces: Object.fromEntries(faces) }] };
    },
  };
}

export const TIMBER: BlockDefinition[] = [
  {
    name: 'mangrove_roots',
    sound: 'grass',
    tags: ['above_ground'],
    layer: 'cutout',
    model: {
      elements: [...cube('mangrove_roots_side', 'mangrove_roots_top').elements, ...squareCross('mangrove_roots_side')],
      shape: [FULL],
    },
    joinsOwnKind: true,
    dimsSkyLight: true,
  },
  {
    name: 'muddy_mangrove_roots',
    sound: 'grass',
    model: ({ axis }) => pillar('muddy_mangrove_roots_side', 'muddy_mangrove_roots_top', axis),
  },
  {
    name: 'creaking_heart',
    model: varyingBy('axis creaking_heart_state', ({ axis, creaking_heart_state: state }) => {
      const suffix = state === 'uprooted' ? '' : `_${state}`;
      return pillar(`creaking_heart${suffix}`, `creaking_heart_top${suffix}`, axis);
    }),
  },
  ...words('brown_mushroom_block red_mushroom_block mushroom_stem').map(giantMushroom),
];
