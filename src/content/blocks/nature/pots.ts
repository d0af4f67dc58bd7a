import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { ModelElement } from '../../../engine/blocks/model';
import { bambooStalk } from './stalks';
import { FLOWERS, PLANTED_PROPAGULE, SAPLINGS } from './flora';
import { words } from './defining';
import { crossed, fourWays, level, overlaid, post, solid, thin, WHOLE } from './parts';

const CLAY = { texture: 'flower_pot' };
const POT_SHAPE = post(6, 0, 6);
const POT: ModelElement[] = [
  solid(POT_SHAPE, CLAY, undefined, { ...CLAY, uv: [5, 10, 11, 16] }),
  ...fourWays({ box: [5, 4, 5, 10, 6, 6], faces: { up: CLAY, south: CLAY }, locksUv: true }),
  level(6, 6, 10, 10, 4, { texture: 'dirt' }),
];

/** From the soil to the top of the cell. */
const PLANT_SPAN = post(14, 4, 16);

const PLAIN_PLANTS = words(`dandelion poppy blue_orchid allium oxeye_daisy cornflower lily_of_the_valley red_mushroom
  brown_mushroom dead_bush crimson_fungus warped_fungus`);

function pot(name: string, plant: ModelElement[]): BlockDefinition {
  return { name, layer: 'cutout', model: thin([...POT, ...plant], POT_SHAPE) };
}

function pottedCross(plant: string, texture = plant): BlockDefinition {
  return pot(`potted_${plant}`, crossed(PLANT_SPAN, { texture }));
}

function pottedAzalea(name: string): BlockDefinition {
  return pot(name, [
    solid(post(8, 8, 16), { texture: `${name}_side`, uv: [4, 5, 12, 13] }, { texture: `${name}_top` }),
    ...crossed(post(14, 4, 15.9), { texture: `${name}_plant`, uv: [0, 4, 16, 16] }),
  ]);
}

export const POTS: BlockDefinition[] = [
  pot('flower_pot', []),
  ...[...SAPLINGS, ...FLOWERS, ...PLAIN_PLANTS].map((plant) => pottedCross(plant)),
  ...words('crimson_roots warped_roots').map((plant) => pottedCross(plant, `${plant}_pot`)),
  pot('potted_fern', crossed(PLANT_SPAN, { texture: 'fern', tint: 'grass' })),
  pot(
    'potted_open_eyeblossom',
    overlaid(crossed(PLANT_SPAN, { texture: 'open_eyeblossom' }), 'open_eyeblossom_emissive'),
  ),
  pot('potted_mangrove_propagule', PLANTED_PROPAGULE),
  // It fills the pot's mouth, and so starts at the rim.
  pot('potted_cactus', [
    solid(post(4, 6, 16), { texture: 'cactus_side', uv: [6, 0, 10, 10] }, { texture: 'cactus_top' }),
  ]),
  pot('potted_bamboo', [
    bambooStalk(2, 4),
    { box: [0, 2, 8, 16, 18, 8], faces: { north: { texture: 'bamboo_singleleaf', uv: WHOLE } } },
  ]),
  pottedAzalea('potted_azalea_bush'),
  pottedAzalea('potted_flowering_azalea_bush'),
];
