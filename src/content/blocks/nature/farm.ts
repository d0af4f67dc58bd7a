// Crops name no support, since farmland's top is not a whole face.
import { crop, SUNKEN } from '../village/farm';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { ROOTED, SOFT, varyingBy } from './defining';
import { crossed, FROM_NORTH, fronted, post, solid, stillCross, thin } from './parts';
import { cross, cube } from '../../../engine/blocks/shapes';

/** A stem shows more of its picture as it grows, and yellows. */
function stem(texture: string, age: number, height = age * 2 + 2): ModelElement[] {
  const rgb = [age * 32, 255 - age * 8, age * 4].map((channel) => channel.toString(16).padStart(2, '0'));
  return crossed(post(18, SUNKEN, SUNKEN + height), { texture, uv: [0, 0, 16, height], tint: `#${rgb.join('')}` });
}

function stems(fruit: string): BlockDefinition[] {
  const name = `${fruit}_stem`;
  const bend: ModelElement = {
    box: [8, 0, 0, 8, 16, 9],
    faces: { west: { texture: `attached_${name}`, uv: [0, 0, 9, 16], tint: '#e0c71c' } },
  };
  return [
    {
      ...SOFT,
      name,
      model: ({ age }) => thin(stem(name, Number(age)), post(4, 0, Number(age) * 2 + 2)),
      shownAs: { age: '7' },
    },
    {
      ...SOFT,
      name: `attached_${name}`,
      model: ({ facing }) => ({ ...thin([...stem(name, 7, 8), bend], [6, 0, 0, 10, 10, 10]), ...FROM_NORTH[facing] }),
      item: name,
    },
  ];
}

/** It faces the log that it hangs from. */
function cocoa({ age, facing }: Properties): Model {
  const texture = `cocoa_stage${age}`;
  const width = 4 + Number(age) * 2;
  const pod = post(width, 11 - width, 12, 8, 1 + width / 2);
  const right = Math.max(15, 8 + width);
  const end: ModelFace = { texture, uv: [0, 0, width, width] };
  const stalk: ModelElement = { box: [8, 12, 0, 8, 16, 4], faces: { east: { texture, uv: [12, 0, 16, 4] } } };
  const elements = [solid(pod, { texture, uv: [right - width, 4, right, 5 + width] }, end, end), stalk];
  return { elements, shape: [pod], ...FROM_NORTH[facing] };
}

function pitcherBulb(age: string, bottom = 0): Box {
  return age === '0' ? post(6, bottom, 3) : post(10, bottom, 5);
}

function pitcherCrop({ age, half }: Properties): Model {
  // It has no upper half until age 3.
  if (half === 'upper') return stillCross(`pitcher_crop_top_stage_${age === '4' ? 4 : 3}`, post(10, 0, 15));
  const side: ModelFace = { texture: 'pitcher_crop_side', uv: age === '0' ? [3, 10, 9, 14] : [3, 10, 13, 16] };
  const bulb = solid(
    pitcherBulb(age, SUNKEN),
    side,
    { texture: 'pitcher_crop_top' },
    { texture: 'pitcher_crop_bottom' },
  );
  if (age === '0') return { elements: [bulb], shape: [pitcherBulb(age)] };
  const foot = Number(age) < 3 ? 5 : 0;
  const leaves = crossed(post(18, foot, foot + 16), { texture: `pitcher_crop_bottom_stage_${age}` });
  return thin([bulb, ...leaves], post(10, 0, 16));
}

function carved(name: string): BlockDefinition {
  return {
    name,
    model: ({ facing }) => fronted(facing, name, 'pumpkin_side', 'pumpkin_top'),
    sound: 'wood',
    shunsJoints: true,
    shownAs: { facing: 'south' },
  };
}

function hive(name: string, top: string, bottom: string): BlockDefinition {
  return {
    name,
    sound: 'wood',
    model: varyingBy('facing honey_level', ({ facing, honey_level: honey }) =>
      fronted(facing, `${name}_front${honey === '5' ? '_honey' : ''}`, `${name}_side`, top, bottom),
    ),
    shownAs: { facing: 'south' },
  };
}

export const JACK_O_LANTERN: BlockDefinition = { ...carved('jack_o_lantern'), emission: [15, 15, 15] };

export const FARM: BlockDefinition[] = [
  crop('nether_wart', '0112', [5, 10, 14]),
  ...stems('pumpkin'),
  ...stems('melon'),
  { name: 'melon', sound: 'wood', model: cube('melon_side', 'melon_top'), shunsJoints: true },
  carved('carved_pumpkin'),
  {
    name: 'cocoa',
    sound: 'wood',
    placement: 'toward_wall',
    tags: ['above_ground'],
    layer: 'cutout',
    model: cocoa,
    shownAs: { age: '2' },
  },
  {
    ...ROOTED,
    name: 'sweet_berry_bush',
    model: ({ age }) => cross(`sweet_berry_bush_stage${age}`, 'none', age === '0' ? post(10, 0, 8) : post(14, 0, 16)),
    shownAs: { age: '3' },
  },
  {
    ...SOFT,
    name: 'torchflower_crop',
    model: ({ age }) =>
      thin(
        crossed(post(18, SUNKEN, 15), { texture: `torchflower_crop_stage${age}` }),
        post(6, 0, age === '0' ? 6 : 10),
      ),
  },
  {
    name: 'pitcher_crop',
    layer: 'cutout',
    model: pitcherCrop,
    collision: ({ age, half }) => (half === 'upper' ? [] : [pitcherBulb(age)]),
    item: 'pitcher_plant',
  },
  { ...hive('bee_nest', 'bee_nest_top', 'bee_nest_bottom'), tags: ['above_ground'] },
  hive('beehive', 'beehive_end', 'beehive_end'),
];
