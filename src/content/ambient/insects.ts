import type { Ambient, AmbientArea, AmbientColumn } from '../../api';
import { smoothstep } from '../../core/math';
import { pick } from '../../core/random';
import { airAround, dryness, isTropical, isWarm, outOfDoors, someOf, tagged, volumeOf } from './habitats';

const BUTTERFLY = [
  'kk#......#kk',
  'k###....###k',
  '#+###..###+#',
  '#####kk#####',
  '.####kk####.',
  '..---kk---..',
  '..###kk###..',
  '.#+##kk##+#.',
  '.-###..###-.',
  '..--....--..',
  '............',
  '............',
];
const WING_COLORS = ['#f28a1c', '#f6d93c', '#f4f1e4', '#4c9dff', '#f28a1c', '#f4f1e4'];
const TROPICAL_WING_COLORS = ['#1c8dff', '#24d6c0', '#f0403a', '#f6d93c'];
const FIREFLY_COLORS = ['#c8f03a', '#e2ee40', '#f5d83c'];

/** Sky light is nearly full in the open, and under a tree that stands alone. */
const OUT_OF_DOORS = 12;
const MOST_BUTTERFLY_AREAS = 2;
const MOST_FIREFLY_AREAS = 16;

export const BUTTERFLIES: Ambient = {
  distance: 28,
  areas(column) {
    if (!isWarm(column)) return [];
    const colors = isTropical(column) ? TROPICAL_WING_COLORS : WING_COLORS;
    const flowers = outOfDoors(column, 'flower', 0.35).filter((cell) => column.skyLight(...cell) >= OUT_OF_DOORS);
    return someOf(column, flowers, MOST_BUTTERFLY_AREAS).flatMap(([x, y, z]) =>
      airAround(column, [x, y + 1, z], 2, 1, 1)
        .filter((box) => volumeOf(box) >= 8)
        .map((box) => ({
          box,
          count: column.random(x, z, 1) < 0.3 ? 2 : 1,
          color: pick(colors, column.random(x, z, 2)),
        })),
    );
  },
  amount: (conditions) => smoothstep(0.45, 0.75, conditions.daylight) * dryness(conditions),
  particles: {
    motion: 'wander',
    speed: 1.3,
    size: 0.3,
    sprite: { rows: BUTTERFLY, colors: { k: '#33261e' } },
    wingbeats: 5.5,
    gliding: 0.12,
  },
};

/** Over grass, by how damp the land is. They gather in some stretches of it, and leave others dark. */
function swarmsOver(column: AmbientColumn): number {
  if (column.biome.temperature < 0.45 || column.biome.downfall < 0.3) return 0;
  const gathering = column.random(column.x >> 5, 7, column.z >> 5);
  return Math.round(MOST_FIREFLY_AREAS * column.biome.downfall * (0.25 + 0.75 * gathering));
}

export const FIREFLIES: Ambient = {
  areas(column) {
    const grass = someOf(column, outOfDoors(column, 'grass', 0.5), swarmsOver(column));
    const bushes = someOf(column, column.find(tagged('draws_fireflies')), MOST_FIREFLY_AREAS);
    return [...grass, ...bushes].flatMap(([x, y, z]): AmbientArea[] =>
      airAround(column, [x, y + 1, z], 2, 1, 1).map((box) => ({
        box,
        count: Math.min(Math.ceil(volumeOf(box) / 8), 6),
        color: pick(FIREFLY_COLORS, column.random(x, z, 3)),
      })),
    );
  },
  amount: (conditions) => smoothstep(0.34, 0.14, conditions.daylight) * dryness(conditions),
  particles: { motion: 'wander', speed: 0.45, size: 0.06, glow: 1, blinkSeconds: 3.6 },
};
