// Saplings, flowers and undergrowth.
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { ROOTED, SOFT, varyingBy, words } from './defining';
import { crossed, fourWays, level, overlaid, post, rows, solid, stillCross, thin, WHOLE } from './parts';
import { cross } from '../../../engine/blocks/shapes';

export const SAPLINGS = words('oak spruce birch jungle acacia cherry dark_oak pale_oak poplar').map(
  (wood) => `${wood}_sapling`,
);
export const FLOWERS = words(`golden_dandelion torchflower azure_bluet red_tulip orange_tulip white_tulip pink_tulip
  wither_rose closed_eyeblossom`);

const FLOWER_SHAPE = post(8, 0, 11);
const TALL_SHAPE = post(12, 0, 16);

function glowingCross(name: string, shape: Box): Model {
  const model = cross(name, 'none', shape);
  return { ...model, elements: overlaid(model.elements, `${name}_emissive`) };
}

function tallFlower(name: string, lower: ModelElement[], upper: ModelElement[]): BlockDefinition {
  return {
    ...ROOTED,
    name,
    model: ({ half }) => ({
      ...thin(half === 'upper' ? upper : lower, TALL_SHAPE),
      sway: 'plant',
      heightAboveRoot: Number(half === 'upper'),
    }),
    shownAs: { half: 'upper' },
    tags: ['flower'],
  };
}

const SUNFLOWER_HEAD: ModelElement = {
  box: [9.5, 0, 0, 9.7, 16, 16],
  faces: { east: { texture: 'sunflower_front', uv: WHOLE }, west: { texture: 'sunflower_back', uv: WHOLE } },
  rotation: { origin: [8, 8, 8], axis: 'z', degrees: 22.5 },
};

export const PLANTED_PROPAGULE = crossed(post(18, 0, 16), { texture: 'mangrove_propagule' });

/** Sepals, then a fruit, then a root that lengthens with age. */
function hangingPropagule(age: number): Model {
  const texture = 'mangrove_propagule_hanging';
  const rootLength = [0, 0, 3, 7, 10][age];
  const elements = [
    ...crossed(post(2, 14, 16), { texture, uv: [0, 0, 2, 2] }),
    solid(post(2, 13, 14), { texture, uv: [0, 2, 2, 3] }, { texture, uv: [0, 0, 2, 2] }, { texture, uv: [0, 3, 2, 5] }),
    ...fourWays({
      ...level(7, 5, 9, 7, 13.5, { texture, uv: [8, 3, 10, 5] }),
      rotation: { origin: [8, 13.5, 7], axis: 'x', degrees: -22.5 },
    }),
  ];
  if (age > 0)
    elements.push(solid(post(2, 10, 13), { texture, uv: [0, 7, 2, 10] }, undefined, { texture, uv: [0, 10, 2, 12] }));
  if (age > 1) elements.push(...crossed(post(2, 10 - rootLength, 10), { texture, uv: [3, 10 - rootLength, 5, 10] }));
  return thin(elements, post(4, age > 0 ? 10 - rootLength : 13, 16));
}

export const FLORA: BlockDefinition[] = [
  ...SAPLINGS.map((name) => ({ ...ROOTED, name, model: cross(name) })),
  {
    ...SOFT,
    name: 'mangrove_propagule',
    model: varyingBy('hanging age', ({ hanging, age }) =>
      hanging === 'true'
        ? hangingPropagule(Number(age))
        : { ...thin(PLANTED_PROPAGULE, post(4, 0, 16)), sway: 'plant' },
    ),
  },
  ...FLOWERS.map((name): BlockDefinition => ({
    ...ROOTED,
    name,
    tags: ['flower'],
    model: cross(name, 'none', FLOWER_SHAPE),
  })),
  { ...ROOTED, name: 'open_eyeblossom', model: glowingCross('open_eyeblossom', FLOWER_SHAPE) },
  { ...SOFT, name: 'cactus_flower', model: stillCross('cactus_flower', post(14, 0, 12)) },
  ...words('lilac rose_bush peony').map((name) =>
    tallFlower(name, cross(`${name}_bottom`).elements, cross(`${name}_top`).elements),
  ),
  tallFlower('sunflower', cross('sunflower_bottom').elements, [
    ...crossed(post(18, 0, 8), { texture: 'sunflower_top', uv: [0, 8, 16, 16] }),
    SUNFLOWER_HEAD,
  ]),
  // The crop's pictures, lowered by the height of its bulb.
  tallFlower(
    'pitcher_plant',
    crossed(post(16, 0, 11), { texture: 'pitcher_crop_bottom_stage_4', uv: [0, 0, 16, 11] }),
    crossed(post(16, -5, 11), { texture: 'pitcher_crop_top_stage_4' }),
  ),
  { ...ROOTED, name: 'bush', model: cross('bush', 'grass'), replaceable: true },
  {
    ...ROOTED,
    name: 'firefly_bush',
    model: glowingCross('firefly_bush', TALL_SHAPE),
    emission: [2, 2, 1],
    tags: ['draws_fireflies'],
  },
  ...words('red_shrub short_dry_grass tall_dry_grass crimson_roots warped_roots').map((name) => ({
    ...ROOTED,
    name,
    model: cross(name),
    replaceable: true,
  })),
  { ...ROOTED, name: 'nether_sprouts', model: cross('nether_sprouts', 'none', post(12, 0, 3)), replaceable: true },
  ...words('crimson_fungus warped_fungus').map((name) => ({ ...ROOTED, name, model: stillCross(name, post(8, 0, 9)) })),
  {
    ...ROOTED,
    name: 'tall_seagrass',
    model: ({ half }) => thin(rows(`tall_seagrass_${half === 'upper' ? 'top' : 'bottom'}`, 0), TALL_SHAPE),
    fluid: 'water',
    replaceable: true,
    item: 'seagrass',
  },
];
