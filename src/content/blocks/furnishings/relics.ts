import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model } from '../../../engine/blocks/model';
import { patch, solid, turned, turnsOf, without } from './parts';
import { cube } from '../../../engine/blocks/shapes';

export const CONDUIT_SHELL = solid([5, 5, 5, 11, 11, 11], {
  front: patch('conduit_shell', 1, 1, 6, 6),
  top: patch('conduit_shell', 9, 1, 6, 6),
});

export const CONDUIT: BlockDefinition = {
  name: 'conduit',
  sound: 'glass',
  model: { elements: [CONDUIT_SHELL] },
  emission: [10, 14, 15],
};

function portalFrame(properties: Properties): Model {
  const [front, top, eye] = ['side', 'top', 'eye'].map((face) => ({ texture: `end_portal_frame_${face}` }));
  const elements = [solid([0, 0, 0, 16, 13, 16], { front, top, bottom: { texture: 'end_stone' } })];
  if (properties.eye === 'true') elements.push(without(solid([4, 13, 4, 12, 16, 12], { front: eye }), 'down'));
  return turned(
    turnsOf(properties),
    elements,
    elements.map(({ box }) => box),
  );
}

const STARS = { texture: 'end_portal_stars' };
const PORTAL = {
  sound: 'glass',
  tags: ['holds_back_fluid'],
  collision: [],
  emission: [11, 15, 15],
  unbreakable: true,
  item: null,
} satisfies Partial<BlockDefinition>;

export const END_PORTALS: BlockDefinition[] = [
  { name: 'end_portal_frame', model: portalFrame, emission: [0, 1, 1] },
  {
    ...PORTAL,
    name: 'end_portal',
    model: { elements: [{ box: [0, 6, 0, 16, 12, 16], faces: { up: STARS, down: STARS } }] },
  },
  { ...PORTAL, name: 'end_gateway', model: cube(STARS.texture) },
];
