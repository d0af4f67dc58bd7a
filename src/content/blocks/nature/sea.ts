import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { ModelElement } from '../../../engine/blocks/model';
import { floatingPad } from '../shapes/small-things';
import { ROOTED, SOFT, varyingBy, words } from './defining';
import { fourWays, FROM_NORTH, level, post, stillCross, thin, WHOLE } from './parts';
import { cube } from '../../../engine/blocks/shapes';

function frond(texture: string, north: number, y: number, hinge: number, degrees: number): ModelElement {
  return {
    ...level(0, north, 16, north + 16, y, { texture, uv: WHOLE }),
    rotation: { origin: [8, y, hinge], axis: 'x', degrees },
  };
}

function corals(kind: string): BlockDefinition[] {
  const fan = `${kind}_fan`;
  const wallVariant = `${kind}_wall_fan`;
  const onWall = thin(
    [22.5, -22.5].map((degrees) => frond(fan, 0, 8, 15, degrees)),
    [0, 4, 5, 16, 12, 16],
  );
  return [
    { name: `${kind}_block`, model: cube(`${kind}_block`) },
    { ...ROOTED, name: kind, model: stillCross(kind, post(12, 0, 15)) },
    { ...ROOTED, name: fan, model: thin(fourWays(frond(fan, -8, 0, 8, 22.5)), post(12, 0, 4)), wallVariant },
    {
      ...SOFT,
      name: wallVariant,
      model: varyingBy('facing', ({ facing }) => ({ ...onWall, ...FROM_NORTH[facing] })),
      support: 'wall',
      item: fan,
    },
  ];
}

export const SEA: BlockDefinition[] = [
  ...['', 'dead_'].flatMap((life) =>
    words('tube brain bubble fire horn').flatMap((kind) => corals(`${life}${kind}_coral`)),
  ),
  { ...SOFT, name: 'frogspawn', sound: 'dirt', model: floatingPad('frogspawn'), support: 'water' },
  {
    ...SOFT,
    name: 'bubble_column',
    sound: 'water',
    model: { elements: [] },
    fluid: 'water',
    replaceable: true,
    item: null,
  },
];
