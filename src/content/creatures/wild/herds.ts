// Which wild creatures a column has, and where they stand: a pure function of the seed and of the ground there.
import type { Vec3 } from '../../../api/common';
import type { Landmark } from '../../../api/world';
import { distanceAcross } from '../../../core/coordinates';
import { hash2, hashText, pick, Random, toUnit } from '../../../core/random';
import { topOf } from '../behaviour/steps';
import { findEnclosure } from '../behaviour/ways';
import { type Cell, type Ground, surfaceAt } from '../ground';
import { type CreatureId, SPECIES } from '../species';
import { type Habitat, HABITATS, isDry, onAnyGround } from './habitats';

/** A herd needs this many cells that suit it, for each of its members. */
const CELLS_EACH = 3;
/** Farm animals graze up to this far outside a village. */
const PASTURE_BLOCKS = 14;
const FARM_ANIMALS: CreatureId[] = ['sheep', 'sheep', 'cow', 'cow', 'pig', 'chicken', 'horse'];
const PEN_REACH = 14;
const FARM_ANIMAL = { moves: 'walks', height: 1.5, isLed: false } as const;
const COLD_BIOMES = ['snowy_taiga', 'glacier'];
const YOUNG_SHARE = 0.25;

export interface Member {
  position: Vec3;
  yaw: number;
  isYoung: boolean;
  /** For all else that is random about it. */
  seed: number;
}

export interface Herd {
  /** No other herd of the world has it, and it is the same at every visit. */
  name: string;
  id: CreatureId;
  isInSnow: boolean;
  /** It starts in a village's pen. */
  isLivestock?: boolean;
  /** The first leads. */
  members: Member[];
}

/** Scatters a herd round one of these cells. There is none if they are too few. */
export function gatherHerd(
  ground: Ground,
  seed: number,
  name: string,
  { id, count }: Pick<Habitat, 'id' | 'count'>,
  cells: Cell[],
  middle?: Cell,
): Herd[] {
  const random = new Random(hashText(name, seed));
  const size = Math.min(random.integer(...count), Math.floor(cells.length / CELLS_EACH));
  if (size < count[0]) return [];
  const swims = SPECIES[id].moves === 'swims';
  const first = middle ?? pick(cells, random.next());
  const yaw = random.between(0, 360);
  const depth = random.between(1, 2.5);
  const gapBetween = (a: Cell, b: Cell): number => Math.hypot(a.x - b.x, (topOf(a) - topOf(b)) * 2, a.z - b.z);
  // Each cell's rank is its own, so a block that is built on one moves no member but the one that stood there.
  const rankOf = (cell: Cell): number =>
    gapBetween(cell, first) + toUnit(hash2(seed, cell.x, cell.z)) * (swims ? 4 : 9) * Number(cell !== first);
  const taken: Cell[] = [];
  for (const { cell } of cells.map((it) => ({ cell: it, rank: rankOf(it) })).sort((a, b) => a.rank - b.rank))
    if (taken.length < size && taken.every((other) => swims || gapBetween(cell, other) > 1.9)) taken.push(cell);
  const members = taken.map((cell, index): Member => {
    const afloat = (id === 'tropical_fish' ? cell.y + depth / 2 : topOf(cell) - depth) + random.between(-0.4, 0.4);
    const y = swims ? Math.max(Math.min(afloat, topOf(cell) - 0.6), cell.y + 0.1) : cell.y;
    return {
      position: [cell.x + random.between(0.38, 0.62), y, cell.z + random.between(0.38, 0.62)],
      yaw: yaw + random.between(-1, 1) * (swims ? 15 : 110),
      isYoung: random.next() < YOUNG_SHARE && index > 0 && !swims,
      seed: hash2(hashText(name, seed), index, 0),
    };
  });
  const isInSnow = COLD_BIOMES.includes(ground.biomeAt(first.x, first.z)) || /snow(?!y=false)/.test(first.state);
  return [{ name, id, isInSnow, members }];
}

/** The cells that are open to the sky. `x` and `z` are a column's least corner. */
function surfaceOf(ground: Ground, x: number, z: number): Cell[] {
  const cells: Cell[] = [];
  for (let place = 0; place < 256; place++) {
    const cell = surfaceAt(ground, x + (place & 15), z + (place >> 4));
    if (cell) cells.push(cell);
  }
  return cells;
}

/** The ground of each pen whose north-west corner is at one of these cells, or under a roof there. */
function findPens(ground: Ground, surface: Cell[]): Cell[][] {
  const isFence = (x: number, y: number, z: number): boolean =>
    ground.at(x, z).some((cell) => cell.isNarrow && cell.y === y + 1.5);
  return surface
    .flatMap(({ x, z }) => ground.at(x, z))
    .filter(({ x, y, z }) => isFence(x - 1, y, z) && isFence(x, y, z - 1))
    .flatMap((corner) => {
      const cells = [...(findEnclosure(ground, FARM_ANIMAL, corner, PEN_REACH)?.cells ?? [])];
      const isPen = cells.every(({ block, x, z }) => block !== 'farmland' && x >= corner.x && z >= corner.z);
      return isPen && cells.length > 0 ? [cells.filter((cell) => onAnyGround(cell, surface))] : [];
    });
}

/** `x` and `z` are the column's least corner. It gives null if the ground that it needs has not loaded. */
export async function findHerds(
  ground: Ground,
  seed: number,
  x: number,
  z: number,
  villages: Landmark[],
): Promise<Herd[] | null> {
  const rollFor = (purpose: string): number => toUnit(hash2(hashText(purpose, seed), x, z));
  const outside = Math.min(
    ...villages.map(({ position, radius }) => distanceAcross(position, [x + 8, 0, z + 8]) - radius),
  );
  const isByVillage = outside < PASTURE_BLOCKS;
  const likely = HABITATS.filter(({ id, chances }) => rollFor(id) < Math.max(...Object.values(chances)));
  if (likely.length === 0 && !isByVillage) return [];
  const margin = isByVillage ? PEN_REACH + 2 : 0;
  if (!(await ground.read(x - Math.min(margin, 1), z - Math.min(margin, 1), x + 15 + margin, z + 15 + margin)))
    return null;

  const biome = ground.biomeAt(x + 8, z + 8);
  const present = likely.filter(({ id, chances }) => rollFor(id) < (chances[biome] ?? 0));
  if (present.length === 0 && !isByVillage) return [];
  const surface = surfaceOf(ground, x, z);
  const gather = (name: string, habitat: Pick<Habitat, 'id' | 'count'>, cells: Cell[]): Herd[] =>
    gatherHerd(ground, seed, `${name} ${x >> 4} ${z >> 4}`, habitat, cells);
  const wild = present
    .filter(({ id }) => outside > 0 || SPECIES[id].moves === 'swims')
    .flatMap((habitat) =>
      gather(
        habitat.id,
        habitat,
        surface.filter((cell) => habitat.suits(cell, surface)),
      ),
    );
  if (!isByVillage) return wild;

  const pens = findPens(ground, surface);
  const paths = outside < 0 ? surface.filter((cell) => isDry(cell) && cell.block === 'dirt_path') : [];
  const pasture = pens.length > 0 || wild.length > 0 ? [] : surface.filter((cell) => onAnyGround(cell, surface));
  const stock = (purpose: string): CreatureId => pick(FARM_ANIMALS, rollFor(purpose));
  return [
    ...wild,
    ...pens
      .flatMap((cells, index) => gather(`pen ${index}`, { id: stock(`stock ${index}`), count: [3, 6] }, cells))
      .map((herd) => ({ ...herd, isLivestock: true })),
    ...(rollFor('villager') < 0.7 ? gather('villager', { id: 'villager', count: [1, 2] }, paths) : []),
    ...(rollFor('village cat') < 0.25 ? gather('village cat', { id: 'cat', count: [1, 1] }, paths) : []),
    ...(rollFor('pasture') < 0.14
      ? gather('pasture', { id: outside < -8 ? 'chicken' : stock('grazing'), count: [2, 4] }, pasture)
      : []),
  ];
}
