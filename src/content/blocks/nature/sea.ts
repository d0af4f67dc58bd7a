import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { floatingPad } from '../shapes/small-things';
import { ROOTED, SOFT, varyingBy, words } from './defining';
import { crossed, fourWays, FROM_NORTH, level, post, solid, stillCross, thin, WHOLE } from './parts';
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

/** By their number: the outline, and the x, z and height of each pickle. */
const COLONIES = [
  { outline: post(4, 0, 6), xs: [8], zs: [8], heights: [6] },
  { outline: post(10, 0, 6), xs: [5, 10], zs: [5, 10], heights: [6, 4] },
  { outline: post(12, 0, 6), xs: [8, 4, 10], zs: [11, 4, 6], heights: [6, 4, 6] },
  { outline: post(12, 0, 7), xs: [4, 11, 11, 4], zs: [4, 12, 4, 10], heights: [6, 4, 6, 7] },
];

function seaPickles({ pickles, waterlogged }: Properties): Model {
  const texture = 'sea_pickle';
  const { outline, xs, zs, heights } = COLONIES[Number(pickles) - 1];
  const members = heights.map((top, place) => [xs[place], zs[place], top]);
  const inside: ModelFace = { texture, uv: [8, 1, 12, 5] };
  const elements = members.flatMap(([x, z, top]) => [
    solid(post(4, 0, top, x, z), { texture, uv: [4, 5, 8, 5 + top] }, { texture, uv: [4, 1, 8, 5] }, inside),
    level(x - 2, z - 2, x + 2, z + 2, top - 0.5, inside),
    ...(waterlogged === 'true' ? crossed(post(1.5, top - 0.5, top + 3, x, z), { texture, uv: [1, 0, 3, 5] }) : []),
  ]);
  return { elements, shape: [outline] };
}

export const SEA: BlockDefinition[] = [
  ...['', 'dead_'].flatMap((life) =>
    words('tube brain bubble fire horn').flatMap((kind) => corals(`${life}${kind}_coral`)),
  ),
  {
    name: 'sea_pickle',
    sound: 'dirt',
    layer: 'cutout',
    model: seaPickles,
    emission: ({ pickles, waterlogged }) => {
      const green = 3 + 3 * Number(pickles);
      return waterlogged === 'true' ? [green - 2, green, green - 3] : [0, 0, 0];
    },
  },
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
