// The plan of a mine's galleries, on a lattice of bays round its shaft.
import { clamp } from '../../../../../core/math';
import { pick, Random } from '../../../../../core/random';
import { LAVA_CEILING } from '../../../common/levels';
import type { Place } from '../../structures/siting/place';
import { NORTH, WAYS } from './track';

/** A gallery is three blocks wide, and has a set of timbers in each bay. */
export const BAY_BLOCKS = 5;
/** With a stope at its end, a gallery this many bays out is still within the mine's radius. */
const MAX_BAYS = 10;
const MAX_STOPE_BLOCKS = 9;
const STOREY_BLOCKS = 14;
const LOWEST_FLOOR = LAVA_CEILING + 5;
/** Caves are common under this y, so galleries cross some. */
const HIGHEST_FLOOR = 104;
const BAYS_IN_STOREY = 70;

const ENDS = ['face', 'fall', 'stope', 'stope', 'stope'] as const;

export interface Bay {
  /** The ways in which it opens, as bits. */
  ways: number;
  /** A gallery ends at a face of ore, a fall of rock, or a stope: a chamber where a body of ore was dug out. */
  end?: (typeof ENDS)[number];
  /** The ore that its gallery follows. */
  ore: string;
}

export interface Stope {
  x: number;
  z: number;
  radius: number;
  ore: string;
}

export interface Storey {
  /** Where feet are. */
  y: number;
  bays: Map<number, Bay>;
  stopes: Stope[];
}

/** The rock that a mine is dug in. */
export interface Bedrock {
  /** Whether a gallery may be dug within `margin` of a place. */
  mayDig(x: number, y: number, z: number, margin: number): boolean;
}

/** The shaft's bay is 0, 0. */
export function bayKey(bayX: number, bayZ: number): number {
  return bayX * 64 + bayZ;
}

function planStorey(place: Place, y: number, ores: string[], rock: Bedrock, random: Random): Storey {
  const shaft: Bay = { ways: 0, ore: ores[0] };
  const storey: Storey = { y, bays: new Map([[bayKey(0, 0), shaft]]), stopes: [] };
  const { bays } = storey;

  // The ladder is on the shaft's north wall.
  const drives = [0, 1, 2, 3].filter((way) => 1 << way !== NORTH).map((way) => ({ bayX: 0, bayZ: 0, way }));
  for (const drive of drives) {
    let { bayX, bayZ, way } = drive;
    let bay = bays.get(bayKey(bayX, bayZ)) as Bay;
    const ore = pick(ores, random.next());
    for (let left = random.integer(5, 11), straight = 0; left > 0 && bays.size < BAYS_IN_STOREY; left--) {
      const [nextX, nextZ] = [bayX + WAYS[way][0], bayZ + WAYS[way][1]];
      const isInside = Math.max(Math.abs(nextX), Math.abs(nextZ)) <= MAX_BAYS;
      const known = bays.get(bayKey(nextX, nextZ));
      if (
        known === shaft ||
        !isInside ||
        !rock.mayDig(place.x + nextX * BAY_BLOCKS, y, place.z + nextZ * BAY_BLOCKS, 4)
      )
        break;
      bay.ways |= 1 << way;
      [bayX, bayZ, bay] = [nextX, nextZ, known ?? { ways: 0, ore }];
      bay.ways |= 1 << (way ^ 2);
      bay.end = undefined;
      bays.set(bayKey(bayX, bayZ), bay);
      if (known) break;
      if (++straight < 3 || left < 3 || random.next() < 0.45) continue;
      const aside = (way + (random.next() < 0.5 ? 1 : 3)) & 3;
      if (random.next() < 0.65) drives.push({ bayX, bayZ, way: aside });
      else way = aside;
      straight = 0;
    }
    if (bay === shaft || (bay.ways & (bay.ways - 1)) !== 0) continue;
    bay.end = pick(ENDS, random.next());
    if (bay.end !== 'stope') continue;
    const radius = random.between(6.5, MAX_STOPE_BLOCKS);
    const [x, z] = [place.x + bayX * BAY_BLOCKS, place.z + bayZ * BAY_BLOCKS];
    if (Math.abs(bayX) + Math.abs(bayZ) < 4 || !rock.mayDig(x, y, z, MAX_STOPE_BLOCKS + 1)) bay.end = 'face';
    else storey.stopes.push({ x, z, radius, ore });
  }
  return storey;
}

/** From the top down. The deeper storey has the richer ore. */
export function planStoreys(place: Place, rock: Bedrock): Storey[] {
  const random = new Random(place.seed + 3);
  const top = clamp(place.y - random.integer(24, 30), LOWEST_FLOOR + STOREY_BLOCKS, HIGHEST_FLOOR);
  return [
    planStorey(place, top, ['coal_ore', 'iron_ore', 'copper_ore'], rock, random),
    planStorey(place, top - STOREY_BLOCKS, ['iron_ore', 'gold_ore', 'lapis_ore', 'gold_ore'], rock, random),
  ];
}
