import { type BlockDefinition, numbers, OFF_BY_DEFAULT } from '../definition';
import type { TintName } from '../model';
import { cube, pillar } from '../shapes/basic';

/** Each wood, and whether its leaves take the biome's colour or keep their own. */
const WOODS: Record<string, TintName> = {
  oak: 'foliage',
  birch: 'none',
  spruce: 'none',
  dark_oak: 'foliage',
  cherry: 'none',
};

export const WOOD_NAMES = Object.keys(WOODS);

export const TREES: BlockDefinition[] = Object.entries(WOODS).flatMap(([wood, tint]): BlockDefinition[] => [
  {
    name: `${wood}_log`,
    properties: { axis: ['y', 'x', 'z'] },
    model: ({ axis }) => pillar(`${wood}_log`, `${wood}_log_top`, axis),
  },
  {
    name: `${wood}_wood`,
    properties: { axis: ['y', 'x', 'z'] },
    model: ({ axis }) => pillar(`${wood}_log`, `${wood}_log`, axis),
  },
  { name: `${wood}_planks`, model: cube(`${wood}_planks`) },
  {
    name: `${wood}_leaves`,
    properties: { distance: numbers(1, 7).reverse(), persistent: OFF_BY_DEFAULT, waterlogged: OFF_BY_DEFAULT },
    model: { ...cube(`${wood}_leaves`, undefined, undefined, tint), sway: 'leaves' },
    layer: 'cutout',
    // A crown is meshed as a shell and drawn from both sides, which reads as deep at a fraction of the faces.
    joinsOwnKind: true,
    dimsSkyLight: true,
    shunsJoints: true,
  },
]);
