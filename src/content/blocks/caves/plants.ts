import type { BlockDefinition, Link, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { parseProperties } from '../parse-properties';
import { ROOTED, SOFT, varyingBy } from '../nature/defining';
import { crossed, FROM_NORTH, level, post, solid, thin, WHOLE } from '../nature/parts';

function azalea(name: string): BlockDefinition {
  // The crown stops short of the cell's walls, so that those of a hedge do not flicker against each other.
  const crown = solid(
    post(15.8, 5, 16),
    { texture: `${name}_side`, uv: [0, 0, 16, 11] },
    { texture: `${name}_top`, uv: WHOLE },
  );
  return {
    name,
    layer: 'cutout',
    support: 'floor',
    sound: 'leaves',
    model: {
      elements: [crown, ...crossed(post(20, 0, 15.9), { texture: 'azalea_plant' })],
      shape: [post(16, 8, 16), post(4, 0, 8)],
    },
  };
}

function dripleafStem(top: number): ModelElement[] {
  return crossed(post(9, 0, top, 8, 12), { texture: 'big_dripleaf_stem', uv: [3, 0, 14, 16] });
}

const LEAF_DROOP_DEGREES: Record<string, number> = { none: 0, unstable: 0, partial: -22.5, full: -45 };

function bigDripleaf({ facing, tilt }: Properties): Model {
  const fringe = (part: string, left: number): ModelFace => ({
    texture: `big_dripleaf_${part}`,
    uv: [left, 0, 16 - left, 4],
  });
  const leaf: ModelElement = {
    box: [0.1, 11, 0.1, 15.9, 15, 15.9],
    faces: {
      up: { texture: 'big_dripleaf_top', uv: WHOLE },
      north: fringe('tip', 0),
      west: fringe('side', 0),
      east: fringe('side', 16),
    },
    rotation: { origin: [8, 15, 16], axis: 'x', degrees: LEAF_DROOP_DEGREES[tilt] },
  };
  return {
    ...thin(
      [leaf, ...dripleafStem(LEAF_DROOP_DEGREES[tilt] === 0 ? 14.9 : 12)],
      post(16, 11, 15),
      post(6, 0, 11, 8, 12),
    ),
    ...FROM_NORTH[facing],
  };
}

function smallDripleaf({ facing, half }: Properties): Model {
  const leaf = (height: number, turnsY: number): ModelElement => ({
    ...solid(
      [1, height - 1, 1, 8, height, 8],
      { texture: 'small_dripleaf_side', uv: [0, 0, 8, 1] },
      { texture: 'small_dripleaf_top', uv: [0, 0, 8, 8] },
    ),
    turnsY,
  });
  const elements =
    half === 'upper'
      ? [
          leaf(8, 0),
          leaf(3, 2),
          leaf(12, 3),
          ...crossed(post(7, 0, 14), { texture: 'small_dripleaf_stem_top', uv: [5, 0, 12, 14] }),
        ]
      : crossed(post(7, 0, 16), { texture: 'small_dripleaf_stem_bottom', uv: [5, 0, 12, 16] });
  return { ...thin(elements, post(12, 0, 13)), ...FROM_NORTH[facing] };
}

const DRIPLEAF: Link = { kind: 'shoot', grows: 'up', tip: 'big_dripleaf', stem: 'big_dripleaf_stem' };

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

export const PLANTS: BlockDefinition[] = [
  azalea('azalea'),
  azalea('flowering_azalea'),
  {
    name: 'big_dripleaf',
    properties: parseProperties('facing=north|south|west|east tilt=none|unstable|partial|full waterlogged=false|true'),
    sound: 'leaves',
    link: DRIPLEAF,
    layer: 'cutout',
    model: varyingBy('facing tilt', bigDripleaf),
    collision: ({ tilt }) => (tilt === 'full' ? [] : [post(16, 11, tilt === 'partial' ? 13 : 15)]),
  },
  {
    ...SOFT,
    name: 'big_dripleaf_stem',
    properties: parseProperties('facing=north|south|west|east waterlogged=false|true'),
    tags: ['above_ground'],
    sound: 'leaves',
    link: DRIPLEAF,
    model: ({ facing }) => ({ ...thin(dripleafStem(16), post(6, 0, 16, 8, 12)), ...FROM_NORTH[facing] }),
    item: 'big_dripleaf',
  },
  {
    ...ROOTED,
    name: 'small_dripleaf',
    properties: parseProperties('facing=north|south|west|east half=lower|upper waterlogged=false|true'),
    sound: 'leaves',
    model: smallDripleaf,
    shownAs: { half: 'upper' },
  },
  {
    name: 'sea_pickle',
    properties: parseProperties('pickles=1|2|3|4 waterlogged=true|false'),
    sound: 'dirt',
    layer: 'cutout',
    model: seaPickles,
    emission: ({ pickles, waterlogged }) => {
      const green = 3 + 3 * Number(pickles);
      return waterlogged === 'true' ? [green - 2, green, green - 3] : [0, 0, 0];
    },
  },
];
