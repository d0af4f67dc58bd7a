import { type BlockDefinition, type Flow, type Link, numbers, OFF_BY_DEFAULT } from '../../../engine/blocks/definition';
import type { TintName } from '../../../engine/blocks/model';
import { box, cube } from '../../../engine/blocks/shapes';
import { blocksOf, sharing, sounding } from '../family';
import { plainCubes, withFaces } from '../shapes/cubes';

const SNOWY: Link = { kind: 'notice', face: 'up', property: 'snowy', blocks: ['snow', 'snow_block', 'powder_snow'] };

export const ICE_SLIPPERINESS = 0.98;

export function turf(name: string, tint?: TintName): BlockDefinition {
  const top = `${name}_top`;
  const bare = withFaces(cube(`${name}_side`, top, top, tint), { down: { texture: 'dirt' } });
  const underSnow = withFaces(cube('grass_block_snow', top, 'dirt'), { up: { texture: top, tint } });
  return {
    name,
    properties: { snowy: OFF_BY_DEFAULT },
    model: ({ snowy }) => (snowy === 'true' ? underSnow : bare),
    drape: ({ snowy }) => (snowy === 'true' ? { texture: 'snow' } : {}),
    tags: ['topsoil'],
    link: SNOWY,
    sound: 'dirt',
  };
}

function fluid(name: 'water' | 'lava', flow: Flow): BlockDefinition {
  return {
    name,
    properties: { level: numbers(0, 15) },
    // The mesher lowers this cube's top corners to the fluid's surface.
    model: { ...cube(`${name}_still`, undefined, undefined, name === 'water' ? 'water' : 'none'), shape: [] },
    fluid: name,
    sound: name,
    flow,
    replaceable: true,
  };
}

const GROUND: BlockDefinition[] = [
  { ...turf('grass_block', 'grass'), sound: 'grass' },
  turf('podzol'),
  ...plainCubes('stone granite diorite andesite calcite tuff smooth_basalt'),
  { name: 'blackstone', model: cube('blackstone', 'blackstone_top') },
  ...sharing({ sound: 'gravel', falls: true, tags: ['topsoil'] }, plainCubes('gravel')),
  ...sounding('dirt', plainCubes('dirt')),
  ...sharing({ sound: 'dirt', tags: ['topsoil'] }, plainCubes('coarse_dirt mud clay')),
  ...sharing({ sound: 'grass', tags: ['topsoil'] }, plainCubes('moss_block')),
  ...sharing({ sound: 'sand', falls: true, tags: ['topsoil'] }, plainCubes('sand red_sand')),
  ...plainCubes('obsidian coal_ore iron_ore gold_ore diamond_ore'),
  ...['sandstone', 'red_sandstone'].map((name) => ({ name, model: cube(name, `${name}_top`, `${name}_bottom`) })),
  { name: 'bedrock', model: cube('bedrock'), unbreakable: true },
  { name: 'snow_block', sound: 'snow', tags: ['topsoil'], model: cube('snow') },
  {
    name: 'snow',
    sound: 'snow',
    tags: ['above_ground', 'ground_cover'],
    properties: { layers: numbers(1, 8) },
    model: ({ layers }) => box([0, 0, 0, 16, Number(layers) * 2, 16], 'snow'),
    // Feet sink one layer in.
    collision: ({ layers }) => (layers === '1' ? [] : [[0, 0, 0, 16, Number(layers) * 2 - 2, 16]]),
    joinsOwnKind: true,
    replaceable: true,
    support: 'floor',
  },
  {
    name: 'ice',
    sound: 'glass',
    tags: ['frozen_water'],
    model: cube('ice'),
    layer: 'translucent',
    joinsOwnKind: true,
    dimsSkyLight: true,
    slipperiness: ICE_SLIPPERINESS,
  },
  { name: 'packed_ice', sound: 'glass', model: cube('packed_ice'), slipperiness: ICE_SLIPPERINESS },
  { name: 'blue_ice', sound: 'glass', model: cube('blue_ice'), slipperiness: 0.989 },
  { ...fluid('water', { ticksPerStep: 5, levelsPerBlock: 1, dropReach: 4, formsSources: true }), layer: 'translucent' },
  {
    ...fluid('lava', {
      ticksPerStep: 30,
      levelsPerBlock: 2,
      dropReach: 2,
      quenchesTo: { source: 'obsidian', flow: 'cobblestone', poured: 'stone' },
    }),
    emission: [15, 11, 8],
  },
];

/** It is in this set because lava makes it. */
const COBBLESTONE: BlockDefinition = { name: 'cobblestone', model: cube('cobblestone') };

export const BLOCKS = blocksOf({ Ground: GROUND, Building: [COBBLESTONE] });
