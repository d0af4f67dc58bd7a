// Amethyst, dripstone, and what glows.
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Turns } from '../../../engine/blocks/model';
import { type Family, sounding } from '../family';
import { parseProperties } from '../parse-properties';
import { varyingBy } from '../nature/defining';
import { FROM_NORTH, post, stillCross } from '../nature/parts';
import { cubeOf, plainCubes } from '../shapes/cubes';
import { pillarOf } from '../trees/blocks';

function fromUp(facing: string): Turns {
  if (facing === 'up' || facing === 'down') return { turnsX: facing === 'up' ? 0 : 2 };
  return { turnsX: 1, ...FROM_NORTH[facing] };
}

function amethyst(name: string, width: number, height: number, light: number): BlockDefinition {
  return {
    name,
    properties: parseProperties('facing=up|north|east|south|west|down waterlogged=false|true'),
    sound: 'glass',
    layer: 'cutout',
    model: varyingBy('facing', ({ facing }) => ({ ...stillCross(name, post(width, 0, height)), ...fromUp(facing) })),
    emission: [Math.round(light * 0.8), Math.round(light * 0.6), light],
  };
}

const SPIKE_WIDTHS: Record<string, number> = { tip_merge: 6, tip: 6, frustum: 8, middle: 10, base: 12 };

export function spike(name: string): BlockDefinition {
  const model = varyingBy('thickness vertical_direction', ({ thickness, vertical_direction: direction }) => {
    const [bottom, top] = thickness !== 'tip' ? [0, 16] : direction === 'up' ? [0, 11] : [5, 16];
    return stillCross(`${name}_${direction}_${thickness}`, post(SPIKE_WIDTHS[thickness], bottom, top));
  });
  return {
    name,
    properties: parseProperties(
      'thickness=tip|tip_merge|frustum|middle|base vertical_direction=up|down waterlogged=false|true',
    ),
    layer: 'cutout',
    model,
    link: { kind: 'spike' },
  };
}

const FROGLIGHTS = { ochre: [15, 14, 10], verdant: [11, 15, 11], pearlescent: [15, 12, 15] } as const;

export const ROCK: Family = {
  Ground: [
    { ...cubeOf('rooted_dirt'), sound: 'dirt' },
    cubeOf('dripstone_block'),
    ...sounding('glass', plainCubes('amethyst_block budding_amethyst')),
    amethyst('small_amethyst_bud', 8, 3, 1),
    amethyst('medium_amethyst_bud', 10, 4, 2),
    amethyst('large_amethyst_bud', 10, 5, 4),
    amethyst('amethyst_cluster', 10, 7, 5),
    spike('pointed_dripstone'),
  ],
  Lights: [
    { ...cubeOf('sea_lantern'), sound: 'glass', emission: [12, 15, 15] },
    { ...cubeOf('shroomlight'), sound: 'wool', emission: [15, 13, 10] },
    { ...cubeOf('crying_obsidian'), emission: [7, 2, 10] },
    ...Object.entries(FROGLIGHTS).map(([hue, emission]): BlockDefinition => ({
      ...pillarOf(`${hue}_froglight`, `${hue}_froglight_side`),
      sound: 'glass',
      emission,
    })),
  ],
};
