// What is dug up or grown, in all three dimensions.
import { ICE_SLIPPERINESS, turf } from '../ground/blocks';
import { pillarOf } from '../trees/blocks';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Family } from '../family';
import { cubeOf, plainCubes, words } from '../shapes/cubes';
import { cube } from '../../../engine/blocks/shapes';
import { sounding } from '../family';

function suspicious(sound: 'sand' | 'gravel'): BlockDefinition {
  const name = `suspicious_${sound}`;
  return { name, model: ({ dusted }) => cube(`${name}_${dusted}`), falls: true, sound };
}

export const TERRAIN: Family = {
  Ground: [
    turf('mycelium'),
    { ...cubeOf('pale_moss_block'), sound: 'grass' },
    suspicious('sand'),
    suspicious('gravel'),
    {
      name: 'frosted_ice',
      sound: 'glass',
      model: ({ age }) => cube(`frosted_ice_${age}`),
      layer: 'translucent',
      joinsOwnKind: true,
      dimsSkyLight: true,
      slipperiness: ICE_SLIPPERINESS,
      item: null,
    },
    pillarOf('deepslate'),
    pillarOf('infested_deepslate', 'deepslate', 'deepslate_top'),
    cubeOf('emerald_ore'),
    ...words('coal iron copper gold lapis emerald diamond').map((ore) => cubeOf(`deepslate_${ore}_ore`)),
    ...plainCubes('redstone_ore deepslate_redstone_ore').map((ore): BlockDefinition => ({
      ...ore,
      emission: ({ lit }) => (lit === 'true' ? [9, 2, 1] : [0, 0, 0]),
    })),
    ...plainCubes('netherrack nether_gold_ore nether_quartz_ore'),
    { ...cubeOf('soul_soil'), sound: 'dirt' },
    ...sounding('grass', plainCubes('nether_wart_block warped_wart_block')),
    ...words('crimson_nylium warped_nylium').map((name) => cubeOf(name, `${name}_side`, name, 'netherrack')),
    { ...cubeOf('soul_sand'), sound: 'sand', collision: [[0, 0, 0, 16, 14, 16]] },
    { ...cubeOf('magma_block', 'magma'), emission: [3, 2, 1] },
    pillarOf('basalt', 'basalt_side'),
    pillarOf('bone_block', 'bone_block_side'),
    cubeOf('ancient_debris', 'ancient_debris_side', 'ancient_debris_top'),
    ...plainCubes('gilded_blackstone end_stone'),
  ],
  Building: [
    ...sounding('wool', plainCubes('sponge wet_sponge')),
    ...sounding('dirt', plainCubes('honeycomb_block resin_block')),
    { ...cubeOf('dried_kelp_block', 'dried_kelp_side', 'dried_kelp_top', 'dried_kelp_bottom'), sound: 'grass' },
  ],
};
