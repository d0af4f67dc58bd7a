// What falls from trees and blossoms.
import type { Ambient, AmbientArea, AmbientColumn, AmbientConditions, Vec3 } from '../../api';
import { dryness, grown, isOpen, someOf, tagged } from './habitats';

const LEAF = ['.....++#', '...++++#', '..+++#+#', '.+++#++.', '.++#+++.', '.+#+++..', '.#++....', '-.......'];
const PETAL = ['..++.', '.+++#', '+++##', '++##.', '.##..'];

const LONGEST_FALL = 24;
const SHORTEST_FALL = 2;
const MOST_AREAS = 40;

const isAutumn = ({ biome }: AmbientColumn): boolean => /autumn|dappled/.test(biome.name);

/** The shaft of air from a block down to the ground, widened downwind where there is room. */
function fallFrom(column: AmbientColumn, [x, y, z]: Vec3, count: number): AmbientArea[] {
  const shaft = grown(column, [x, y - 1, z, x + 1, y, z + 1], [0, LONGEST_FALL, 0, 0, 0, 0]);
  const height = y - shaft[1];
  if (height < SHORTEST_FALL) return [];
  const box = grown(column, shaft, [0, 0, 0, Math.floor(height / 2), 0, Math.floor(height / 5)]);
  return [{ box, count, color: column.color(x, y, z) }];
}

/** From a share of the blocks with a tag that have air under them. */
function shedBy(column: AmbientColumn, tag: string, share: number, count = 1): AmbientArea[] {
  const cells = column.find(tagged(tag), share).filter(([x, y, z]) => isOpen(column.block(x, y - 1, z)));
  return someOf(column, cells, MOST_AREAS).flatMap((cell) => fallFrom(column, cell, count));
}

/** Rain beats them down, and leaves only a few in the air. */
const byWeather = (conditions: AmbientConditions): number => 0.25 + 0.75 * dryness(conditions);

export const LEAVES: Ambient = {
  areas: (column) => shedBy(column, 'sheds_leaves', isAutumn(column) ? 0.3 : 0.08),
  amount: byWeather,
  particles: { motion: 'fall', speed: 0.75, size: 0.25, sprite: { rows: LEAF } },
};

export const PETALS: Ambient = {
  areas: (column) => shedBy(column, 'sheds_petals', 0.35, 3),
  amount: byWeather,
  particles: { motion: 'fall', speed: 0.5, size: 0.15, sprite: { rows: PETAL } },
};

export const SPORES: Ambient = {
  distance: 24,
  areas: (column) => shedBy(column, 'sheds_spores', 1, 10).map((area) => ({ ...area, color: '#a6e06a' })),
  particles: { motion: 'fall', speed: 0.25, size: 0.03, glow: 0.25 },
};
