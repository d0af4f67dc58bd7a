import { parseProperties } from '../parse-properties';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { patch, plain, solid, turned, turnsOf, without } from '../furnishings/parts';

const TILE = 'bell_body';

/** The waist and the lip. */
export const BELL_PARTS: ModelElement[] = [
  without(solid([5, 6, 5, 11, 13, 11], { front: patch(TILE, 0, 0, 6, 7), top: patch(TILE, 8, 0, 6, 6) }), 'down'),
  solid([4, 4, 4, 12, 6, 12], {
    front: patch(TILE, 8, 6, 8, 2),
    top: patch(TILE, 8, 8, 8, 8),
    bottom: patch(TILE, 0, 8, 8, 8),
  }),
];

/** What it hangs from. A bell on one wall faces that wall. */
const BEAMS: Record<string, Box> = {
  floor: [2, 13, 7, 14, 15, 9],
  ceiling: [7, 13, 7, 9, 16, 9],
  single_wall: [7, 13, 3, 9, 15, 16],
  double_wall: [7, 13, 0, 9, 15, 16],
};

function bell(properties: Properties): Model {
  const { attachment } = properties;
  const hung = [...BELL_PARTS, plain(BEAMS[attachment], 'dark_oak_planks')];
  const posts = attachment === 'floor' ? [0, 14].map((x) => plain([x, 0, 6, x + 2, 16, 10], 'stone')) : [];
  const shape: Box[] = attachment === 'floor' ? [[0, 0, 4, 16, 16, 12]] : hung.map(({ box }) => box);
  return turned(turnsOf(properties), [...hung, ...posts], shape);
}

export const BELL: BlockDefinition = {
  name: 'bell',
  properties: parseProperties(
    'attachment=floor|ceiling|single_wall|double_wall facing=north|south|west|east powered=false|true',
  ),
  placement: 'away',
  sound: 'metal',
  model: bell,
};
