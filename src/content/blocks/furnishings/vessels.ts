import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { patch, solid, turnsOf, without } from './parts';
import { cube } from '../../../engine/blocks/shapes';
import { DYES } from '../dyes';

export const SHULKER_BOXES = ['', ...DYES.map((dye) => `${dye}_`)].map((prefix): BlockDefinition => {
  const name = `${prefix}shulker_box`;
  return {
    name,
    model: (properties) => {
      const upright = cube(`${name}_side`, `${name}_top`, `${name}_bottom`);
      if (properties.facing === 'up') return upright;
      return properties.facing === 'down'
        ? { ...upright, turnsX: 2 }
        : { ...upright, turnsX: 3, turnsY: turnsOf(properties) };
    },
    shunsJoints: true,
  };
});

export const POT_BODY: Box = [1, 0, 1, 15, 16, 15];

/** The body, the rim, and the neck between them. */
export const POT_PARTS: ModelElement[] = [
  solid(POT_BODY, { front: { texture: 'decorated_pot_side' }, top: { texture: 'decorated_pot_top' } }),
  solid([4, 17, 4, 12, 20, 12], {
    front: patch('decorated_pot_neck', 0, 8, 8, 3),
    top: patch('decorated_pot_neck', 0, 0, 8, 8),
    bottom: patch('decorated_pot_neck', 8, 0, 8, 8),
  }),
  without(solid([5, 16, 5, 11, 17, 11], { front: patch('decorated_pot_neck', 0, 12, 6, 1) }), 'up', 'down'),
];

export const DECORATED_POT: BlockDefinition = {
  name: 'decorated_pot',
  placement: 'away',
  model: { elements: POT_PARTS, shape: [POT_BODY] },
};
