// Drawn with its head to the north.
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { patch, solid, turnedFromNorth } from './parts';

function bale(box: Box, part: string): ModelElement {
  const [height, length] = [box[4] - box[1], box[5] - box[2]];
  return solid(box, {
    top: patch(`straw_bed_${part}`, 0, 0, 16, length),
    side: patch(`straw_bed_${part}_sides`, 0, 0, length, height),
    front: patch(`straw_bed_${part}_sides`, 0, 5, 16, height),
    back: patch(`straw_bed_${part}_sides`, 0, 10, 16, height),
  });
}

export const STRAW_BALES = {
  pillow: bale([0, 0, 0, 16, 5, 8], 'pillow'),
  head: bale([0, 0, 8, 16, 4, 16], 'head'),
  foot: bale([0, 0, 0, 16, 4, 16], 'foot'),
};

/** Loose stalks on the floor beyond the south edge. Each edge's lie at their own height, where a neighbour's cross them. */
function fringe(turnsY: number): ModelElement {
  const y = 0.2 + turnsY * 0.1;
  return {
    box: [0, y, 16, 16, y, 19],
    faces: { up: { ...patch('straw_bed_fringe', 0, 0, 16, 3), layer: 'cutout' } },
    turnsY,
  };
}

export const STRAW_BED: BlockDefinition = {
  name: 'straw_bed',
  placement: 'away',
  sound: 'leaves',
  model: (properties) => {
    const isHead = properties.part === 'head';
    const bales = isHead ? [STRAW_BALES.pillow, STRAW_BALES.head] : [STRAW_BALES.foot];
    const elements = [...bales, ...(isHead ? [1, 3] : [0, 1, 3]).map(fringe)];
    return turnedFromNorth(
      properties,
      elements,
      bales.map(({ box }) => box),
    );
  },
};
