// What clings to walls, hangs from ceilings or carpets the ground.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { ROOTED, SOFT, varyingBy } from './defining';
import { crossed, fourWays, FROM_NORTH, FULL, level, onWall, post, skinOn, stillCross, thin, WHOLE } from './parts';
import { box } from '../../../engine/blocks/shapes';

const WALLS = Object.keys(FROM_NORTH);
const SIDES = WALLS.slice(0, 4);
const CARPET = post(16, 0, 1);
const VINE_SHAPE = post(12, 0, 16);
/** Far enough from a wall not to flicker against it. */
const CLINGING_GAP = 0.25;

/** With no wall set it covers all that it could, as in Minecraft. */
function clinging(face: ModelFace, gap = CLINGING_GAP): Omit<BlockDefinition, 'name'> {
  const model = (properties: Properties): Model => {
    const chosen = WALLS.filter((wall) => properties[wall] === 'true');
    const walls = chosen.length > 0 ? chosen : WALLS.filter((wall) => wall in properties);
    return thin(
      walls.map((wall) => onWall(wall, face, gap)),
      ...walls.map(skinOn),
    );
  };
  return { ...SOFT, model, replaceable: true, placement: 'clinging', sound: 'leaves', shownAs: { north: 'true' } };
}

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

/** A vine's growing tip, and the block that makes up the rest of it. */
function vines(name: string, grows: 'up' | 'down', shared: Partial<BlockDefinition> = {}): BlockDefinition[] {
  return [name, `${name}_plant`].map((part) => ({
    ...SOFT,
    ...shared,
    name: part,
    item: name,
    sound: 'leaves',
    tags: ['climbable'],
    link: { kind: 'shoot', grows, tip: name, stem: `${name}_plant` },
    model: varyingBy('berries', ({ berries }) => stillCross(berries === 'true' ? `${part}_lit` : part, VINE_SHAPE)),
  }));
}

const SPORE_BLOSSOM = [
  level(1, 1, 15, 15, 15.75, { texture: 'spore_blossom_base' }),
  ...fourWays({
    ...level(0, -8, 16, 8, 15.6, { texture: 'spore_blossom', uv: WHOLE }),
    rotation: { origin: [8, 15.6, 8], axis: 'x', degrees: -22.5 },
  }),
];

export const CREEPERS: BlockDefinition[] = [
  { name: 'vine', ...clinging({ texture: 'vine', tint: 'foliage' }, 0.8), tags: ['climbable'] },
  { name: 'glow_lichen', ...clinging({ texture: 'glow_lichen' }), emission: [5, 7, 6] },
  { name: 'sculk_vein', ...clinging({ texture: 'sculk_vein' }) },
  { name: 'resin_clump', ...clinging({ texture: 'resin_clump' }), sound: 'dirt' },
  ...vines('weeping_vines', 'down'),
  ...vines('twisting_vines', 'up', { support: 'stem' }),
  ...vines('cave_vines', 'down', {
    emission: ({ berries }) => (berries === 'true' ? [14, 14, 14] : [0, 0, 0]),
    shownAs: { berries: 'true' },
  }),
  { ...SOFT, name: 'hanging_roots', model: stillCross('hanging_roots', post(12, 10, 16)), replaceable: true },
  {
    ...SOFT,
    name: 'pale_hanging_moss',
    link: { kind: 'notice', face: 'down', property: 'tip', blocks: ['pale_hanging_moss'], isInverted: true },
    model: ({ tip }) => stillCross(tip === 'true' ? 'pale_hanging_moss_tip' : 'pale_hanging_moss', VINE_SHAPE),
  },
  {
    ...SOFT,
    name: 'spore_blossom',
    sound: 'leaves',
    tags: ['sheds_spores'],
    model: thin(SPORE_BLOSSOM, post(12, 13, 16)),
  },
  {
    ...SOFT,
    name: 'cobweb',
    sound: 'wool',
    tags: ['holds_back_fluid'],
    model: stillCross('cobweb', FULL),
    dimsSkyLight: true,
  },
  { name: 'moss_carpet', model: box(CARPET, 'moss_block'), joinsOwnKind: true },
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
