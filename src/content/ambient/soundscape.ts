// What is heard and not seen.
import type { Ambient, AmbientArea, AmbientColumn, AmbientConditions, SoundRecipe, Vec3 } from '../../api';
import { smoothstep } from '../../core/math';
import { pick } from '../../core/random';
import { dryness, isSeaside, isTropical, isWarm, outOfDoors, someOf, tagged } from './habitats';
import {
  CRICKET_SECONDS,
  CRICKETS,
  FIELD_SONGS,
  FROGS,
  JUNGLE_SONGS,
  OWL,
  RUSH,
  RUSH_SECONDS,
  SURF,
  WOOD_SONGS,
} from './songs';

/** One of these sounds, from the air just over each cell. */
function over(column: AmbientColumn, cells: Vec3[], sounds: SoundRecipe[]): AmbientArea[] {
  return cells.map(([x, y, z]) => ({
    box: [x, y + 1, z, x + 1, y + 2, z + 1],
    sound: pick(sounds, column.random(x, z, 5)),
  }));
}

/** The thicker the wood, the more of them. */
const treetops = (column: AmbientColumn, share: number): Vec3[] =>
  column.find(tagged('leaves'), share).map(([x, , z]) => [x, column.top(x, z) - 1, z]);

const isFrozen = ({ biome }: AmbientColumn): boolean => biome.temperature < 0.15;
const atNight = (conditions: AmbientConditions): number =>
  smoothstep(0.33, 0.12, conditions.daylight) * dryness(conditions);

/** All sing at dawn, few at noon, and more again toward evening. */
function birdsong(conditions: AmbientConditions): number {
  const { hours, daylight } = conditions;
  const keenness = 0.25 + 0.75 * smoothstep(9, 6.5, hours) + 0.2 * smoothstep(15, 17, hours);
  return keenness * smoothstep(0.04, 0.22, daylight) * dryness(conditions);
}

const SONGBIRDS: Ambient = {
  distance: 64,
  areas(column) {
    const perches = someOf(column, treetops(column, isFrozen(column) ? 0.0003 : 0.003), 2);
    if (perches.length > 0) return over(column, perches, isTropical(column) ? JUNGLE_SONGS : WOOD_SONGS);
    const hasFieldBird = isWarm(column) && column.random(column.x, 8, column.z) < 0.15;
    return hasFieldBird ? over(column, someOf(column, outOfDoors(column, 'grass', 0.3), 1), FIELD_SONGS) : [];
  },
  amount: birdsong,
  sound: { everySeconds: 6, nearest: 8 },
};

const OWLS: Ambient = {
  distance: 64,
  areas: (column) => over(column, someOf(column, treetops(column, 0.0003), 1), [OWL]),
  amount: atNight,
  sound: { everySeconds: 35, nearest: 1 },
};

const CRICKETS_IN_GRASS: Ambient = {
  areas: (column) =>
    isWarm(column) ? over(column, someOf(column, outOfDoors(column, 'grass', 0.3), 2), CRICKETS) : [],
  amount: atNight,
  sound: { everySeconds: CRICKET_SECONDS, nearest: 4, isSteady: true },
};

/** Water that lies open to the air, with a bank beside it. */
function watersEdge(column: AmbientColumn): Vec3[] {
  const cells: Vec3[] = [];
  for (let z = column.z + 1; z < column.z + 15; z++) {
    for (let x = column.x + 1; x < column.x + 15; x++) {
      const y = column.top(x, z) - 1;
      if (column.block(x, y, z).fluid !== 'water') continue;
      if ([-1, 1].some((step) => column.block(x + step, y, z).isSolid || column.block(x, y, z + step).isSolid))
        cells.push([x, y, z]);
    }
  }
  return someOf(column, cells, 1);
}

const FROGS_IN_MARSHES: Ambient = {
  areas: (column) => (isWarm(column) && column.biome.downfall > 0.85 ? over(column, watersEdge(column), FROGS) : []),
  amount: ({ daylight }) => smoothstep(0.35, 0.15, daylight),
  sound: { everySeconds: 6, nearest: 3 },
};

const WAVES: Ambient = {
  distance: 64,
  areas: (column) =>
    isSeaside(column)
      ? over(
          column,
          watersEdge(column).filter(([, y]) => y < column.seaLevel),
          [SURF],
        )
      : [],
  sound: { everySeconds: 8, nearest: 2 },
};

const WATERFALLS: Ambient = {
  distance: 48,
  areas(column) {
    const pours = (x: number, y: number, z: number): boolean => column.block(x, y, z).isFalling;
    // Where a fall of at least three blocks lands.
    const feet = column
      .find(({ fluid, isFalling }) => isFalling && fluid === 'water')
      .filter(([x, y, z]) => !pours(x, y - 1, z) && pours(x, y + 1, z) && pours(x, y + 2, z));
    return over(column, someOf(column, feet, 1), [RUSH]);
  },
  sound: { everySeconds: RUSH_SECONDS, nearest: 1, isSteady: true },
};

export const SOUNDSCAPE = [SONGBIRDS, OWLS, CRICKETS_IN_GRASS, FROGS_IN_MARSHES, WAVES, WATERFALLS];
