// Where each kind of wild creature lives.
import { holdsFish, isDeep } from '../behaviour/steps';
import type { Cell } from '../ground';
import type { CreatureId } from '../species';

export interface Habitat {
  id: CreatureId;
  /** How many there are of a herd. */
  count: [least: number, most: number];
  /** By biome: the share of the columns that suit it in which there is a herd. */
  chances: Record<string, number>;
  /** `column` has the whole of its column's surface. */
  suits(cell: Cell, column: Cell[]): boolean;
}

const SOIL = 'grass_block podzol dirt coarse_dirt moss_block mud rooted_dirt';
const WASTE = 'sand red_sand terracotta snow snow_block gravel';

/** An animal needs room to stand up. */
export function isDry(cell: Cell): boolean {
  return !cell.isShunned && cell.depth === 0 && cell.headroom >= 2;
}

function on(blocks: string): Habitat['suits'] {
  const names = new Set(blocks.split(' '));
  return (cell) => isDry(cell) && names.has(cell.block);
}

const onSoil = on(SOIL);
const onSand = on('sand');
export const onAnyGround = on(`${SOIL} ${WASTE}`);

const inWater =
  (depth: number): Habitat['suits'] =>
  (cell) =>
    holdsFish(cell) && cell.depth > depth;

const each = (biomes: string, chance: number): Record<string, number> =>
  Object.fromEntries(biomes.split(' ').map((biome) => [biome, chance]));

const MILD = 'grassland forest wetland jungle autumn_wood';

export const HABITATS: readonly Habitat[] = [
  {
    id: 'sheep',
    count: [3, 6],
    chances: { grassland: 0.045, mountains: 0.06, autumn_wood: 0.02, forest: 0.012, snowy_taiga: 0.008 },
    suits: onSoil,
  },
  {
    id: 'cow',
    count: [3, 5],
    chances: { grassland: 0.03, wetland: 0.03, forest: 0.015, autumn_wood: 0.015 },
    suits: onSoil,
  },
  { id: 'horse', count: [2, 5], chances: { grassland: 0.02, badlands: 0.008 }, suits: onAnyGround },
  {
    id: 'pig',
    count: [2, 4],
    chances: { ...each('forest wetland jungle autumn_wood', 0.035), grassland: 0.01 },
    suits: onSoil,
  },
  { id: 'chicken', count: [3, 5], chances: { ...each(MILD, 0.018), jungle: 0.05 }, suits: onSoil },
  {
    id: 'rabbit',
    count: [2, 3],
    chances: {
      ...each('desert badlands snowy_taiga', 0.05),
      ...each('grassland mountains autumn_wood glacier volcano', 0.018),
    },
    suits: onAnyGround,
  },
  {
    id: 'fox',
    count: [1, 3],
    chances: { snowy_taiga: 0.045, autumn_wood: 0.05, forest: 0.018, glacier: 0.015 },
    suits: onAnyGround,
  },
  { id: 'wolf', count: [2, 4], chances: { snowy_taiga: 0.025, forest: 0.01, mountains: 0.012 }, suits: onAnyGround },
  { id: 'cat', count: [1, 2], chances: { jungle: 0.02 }, suits: onSoil },
  {
    id: 'turtle',
    count: [1, 3],
    chances: { ...each(`${MILD} desert badlands volcano`, 0.15), ocean: 0.3 },
    suits: (cell, column) => onSand(cell, column) && column.some((it) => isDeep(it) && cell.y - it.y - it.depth < 2.5),
  },
  { id: 'cod', count: [5, 8], chances: { ...each(MILD, 0.05), ocean: 0.18 }, suits: inWater(3.5) },
  {
    id: 'salmon',
    count: [3, 6],
    chances: { ...each(`${MILD} desert badlands`, 0.2), ...each('mountains snowy_taiga glacier', 0.3), ocean: 0.02 },
    suits: inWater(1.5),
  },
  {
    id: 'tropical_fish',
    count: [6, 9],
    chances: { ...each('ocean jungle desert badlands volcano grassland', 0.55) },
    suits: (cell) => holdsFish(cell) && cell.block.endsWith('coral_block'),
  },
];
