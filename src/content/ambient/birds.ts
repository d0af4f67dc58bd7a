import type { Ambient, AmbientArea, AmbientColumn, AmbientConditions } from '../../api';
import { lerp, smoothstep } from '../../core/math';
import { pick } from '../../core/random';
import { dryness, isSeaside } from './habitats';
import { GULL_CRIES } from './songs';

/** A flock wheels over this many columns each way from its own. */
const RANGE_COLUMNS = 1;
/** Each square of so many columns has at most one flock, so that flocks are spread evenly. */
const TERRITORY_COLUMNS = 5;
const SIGHT_BLOCKS = 128;

const SMALL_BIRD = [
  '................',
  '................',
  '.......##.......',
  '......####......',
  '....########....',
  '..############..',
  '.##############.',
  '################',
  '##..########..##',
  '......####......',
  '.......##.......',
  '......####......',
  '......####......',
  '.....##..##.....',
  '................',
  '................',
];

const GULL = [
  '................',
  '................',
  '................',
  '.......yy.......',
  '.......##.......',
  '...ggg.##.ggg...',
  '.kggggg##gggggk.',
  'kkggggg##gggggkk',
  'k...########...k',
  '.......##.......',
  '.......##.......',
  '......####......',
  '................',
  '................',
  '................',
  '................',
];

const whileBirdsAreUp = (conditions: AmbientConditions): number =>
  smoothstep(0.12, 0.28, conditions.daylight) * dryness(conditions);

/** A flock over this column, if it is the one of its territory. Its box is above every block, so it never meets a hill. */
function flockOver(column: AmbientColumn, chance: number, counts: [number, number], color: string): AmbientArea[] {
  const [across, down] = [column.x / 16, column.z / 16];
  const [east, south] = [across, down].map((place) => Math.floor(place / TERRITORY_COLUMNS));
  const roll = (use: number): number => column.random(east, use, south);
  const homeOf = (territory: number, use: number): number => Math.floor((territory + roll(use)) * TERRITORY_COLUMNS);
  if (across !== homeOf(east, 1) || down !== homeOf(south, 2) || roll(3) > chance) return [];
  const ceiling = column.ceiling(RANGE_COLUMNS);
  if (ceiling === null) return [];
  const [west, north] = [column.x, column.z].map((side) => side - RANGE_COLUMNS * 16);
  const side = (2 * RANGE_COLUMNS + 1) * 16;
  const box: AmbientArea['box'] = [west, ceiling + 1, north, west + side, ceiling + 14, north + side];
  return [{ box, count: Math.round(lerp(...counts, roll(4) ** 1.5)), color }];
}

export const SMALL_BIRDS: Ambient = {
  distance: SIGHT_BLOCKS,
  areas(column) {
    const { temperature, downfall } = column.biome;
    const isHarsh = temperature < 0.15 || downfall === 0;
    return isSeaside(column) ? [] : flockOver(column, isHarsh ? 0.4 : 0.9, isHarsh ? [3, 7] : [9, 34], '#3a322e');
  },
  amount: whileBirdsAreUp,
  particles: {
    motion: 'flock',
    speed: 7.5,
    size: 0.8,
    sprite: { rows: SMALL_BIRD },
    wingbeats: 6,
    gliding: 0.35,
    scatter: 0.09,
  },
};

export const GULLS: Ambient = {
  distance: SIGHT_BLOCKS,
  areas: (column) =>
    (isSeaside(column) ? flockOver(column, 1, [5, 14], '#ffffff') : []).map((area) => ({
      ...area,
      sound: pick(GULL_CRIES, column.random(column.x, 5, column.z)),
    })),
  amount: whileBirdsAreUp,
  particles: {
    motion: 'flock',
    speed: 5,
    size: 1.5,
    sprite: { rows: GULL, colors: { g: '#a9b3bf', k: '#2b2d33', y: '#e8b63a' } },
    wingbeats: 2.2,
    gliding: 0.6,
    scatter: 0.8,
  },
  sound: { everySeconds: 9, nearest: 2 },
};
