// What clings to walls, hangs from ceilings or carpets the ground.
import { CARPET, clinging, CLINGING_GAP, VINE_SHAPE, vines, WALLS } from '../caves/creepers';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement } from '../../../engine/blocks/model';
import { ROOTED, SOFT } from './defining';
import { crossed, FROM_NORTH, level, onWall, post, skinOn, stillCross, thin } from './parts';
import { box } from '../../../engine/blocks/shapes';

const SIDES = WALLS.slice(0, 4);

function paleMossCarpet(properties: Properties): Model {
  const isBare = properties.bottom === 'false' && SIDES.every((side) => properties[side] === 'none');
  const walls = SIDES.filter((side) => isBare || properties[side] !== 'none');
  const climbers = walls.map((side) =>
    onWall(side, { texture: `pale_moss_carpet_side_${properties[side] === 'low' ? 'small' : 'tall'}` }, CLINGING_GAP),
  );
  if (properties.bottom === 'false' && !isBare) return thin(climbers, ...walls.map(skinOn));
  return {
    elements: [...box(CARPET, 'pale_moss_carpet').elements, ...climbers],
    shape: [CARPET, ...walls.map(skinOn)],
  };
}

/** The quarters of the floor in the order that they fill, each with its height and where its flowers' stems stand. */
const BEDS = [
  {
    west: 0,
    north: 0,
    height: 3,
    stems: [
      [4.5, 1.5],
      [1.5, 5.5],
      [6.5, 6.5],
    ],
  },
  { west: 0, north: 8, height: 1, stems: [[4.5, 11.5]] },
  {
    west: 8,
    north: 8,
    height: 2,
    stems: [
      [9.5, 9.5],
      [14.5, 10.5],
      [11.5, 14.5],
    ],
  },
  { west: 8, north: 0, height: 2, stems: [[11.5, 3.5]] },
];

function flowerBed(name: string): BlockDefinition {
  const bed = ({ west, north, height, stems }: (typeof BEDS)[number]): ModelElement[] => [
    level(west, north, west + 8, north + 8, height, { texture: name }),
    ...stems.flatMap(([x, z]) =>
      crossed(post(1, 0, height - 0.05, x, z), { texture: `${name}_stem`, uv: [0, 7 - height, 1, 7], tint: 'grass' }),
    ),
  ];
  return {
    ...ROOTED,
    name,
    model: ({ facing, flower_amount: amount }) => ({
      ...thin(BEDS.slice(0, Number(amount)).flatMap(bed), post(16, 0, 3)),
      ...FROM_NORTH[facing],
    }),
    shownAs: { flower_amount: '4' },
  };
}

function leafLitter({ facing, segment_amount: amount }: Properties): Model {
  const elements = BEDS.slice(0, Number(amount)).map(({ west, north }) =>
    level(west, north, west + 8, north + 8, CLINGING_GAP, { texture: 'leaf_litter', tint: '#a37546' }),
  );
  return { ...thin(elements, CARPET), ...FROM_NORTH[facing] };
}

export const CREEPERS: BlockDefinition[] = [
  { name: 'sculk_vein', ...clinging({ texture: 'sculk_vein' }) },
  { name: 'resin_clump', ...clinging({ texture: 'resin_clump' }), sound: 'dirt' },
  ...vines('weeping_vines', 'down'),
  ...vines('twisting_vines', 'up', { support: 'stem' }),
  {
    ...SOFT,
    name: 'pale_hanging_moss',
    link: { kind: 'notice', face: 'down', property: 'tip', blocks: ['pale_hanging_moss'], isInverted: true },
    model: ({ tip }) => stillCross(tip === 'true' ? 'pale_hanging_moss_tip' : 'pale_hanging_moss', VINE_SHAPE),
  },
  {
    name: 'pale_moss_carpet',
    layer: 'cutout',
    model: paleMossCarpet,
    collision: ({ bottom }) => (bottom === 'true' ? [CARPET] : []),
  },
  flowerBed('pink_petals'),
  flowerBed('wildflowers'),
  {
    ...ROOTED,
    name: 'leaf_litter',
    sound: 'leaves',
    model: leafLitter,
    replaceable: true,
    shownAs: { segment_amount: '4' },
  },
];
