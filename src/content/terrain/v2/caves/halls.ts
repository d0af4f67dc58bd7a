// Where the great halls lie. What is in them is drawn by the part in `hall/`.
import type { Landmark } from '../../../../api/world';
import type { Vec3 } from '../../../../core/coordinates';
import { clamp, smoothstep } from '../../../../core/math';
import { hash2, hashText, pick, Random } from '../../../../core/random';
import { LAVA_CEILING } from '../../common/levels';
import type { Terrain } from '../../common/terrain';

export const HALL_KINDS = ['lush_cave', 'dripstone_cave', 'crystal_cave'] as const;
export type HallKind = (typeof HALL_KINDS)[number];

/** Each square region of this size has at most one hall, with its entrance, wholly inside it. A whole number of columns. */
export const REGION_BLOCKS = 192;
/** The caves this near to a hall's middle share its rock and plants. */
export const HALL_REACH = 78;
/** A lake's bed and the rock that seals it go this far under its surface. */
export const PLINTH_BLOCKS = 7;
/** A hall's wall strays in and out by about this share of its radius. */
export const WALL_PLAY = 0.2;
/** How far out the landing is, in radii. */
const LANDING_SHARE = 0.7;
const LOWEST_LEVEL = LAVA_CEILING + PLINTH_BLOCKS;
/** Higher up, no cave would join it. */
const HIGHEST_LEVEL = 90;
const COVER_BLOCKS = 9;

export interface Hall {
  kind: HallKind;
  seed: number;
  x: number;
  z: number;
  radius: number;
  /** The y of its lake's highest block. */
  level: number;
  /** From there to the top of its dome. */
  height: number;
  /** Where feet stand on the ledge that overlooks it, at the foot of its entrance. */
  landing: Vec3;
}

export function regionOf(position: number): number {
  return Math.floor(position / REGION_BLOCKS);
}

/** Where a region's hall lies, if the ground has room for one. */
function plotIn(worldSeed: number, regionX: number, regionZ: number): Pick<Hall, 'seed' | 'x' | 'z' | 'radius'> {
  const seed = hash2(hashText('halls', worldSeed), regionX, regionZ);
  const random = new Random(seed + 2);
  const play = REGION_BLOCKS / 2 - HALL_REACH - 1;
  const [x, z] = [regionX, regionZ].map((region) => (region + 0.5) * REGION_BLOCKS + random.integer(-play, play));
  return { seed, x, z, radius: random.integer(40, 54) };
}

/** The least distance to the wall of any hall that this region may have. Those of others are over 10 blocks away. */
export function distanceToHall(worldSeed: number, x: number, z: number): number {
  const plot = plotIn(worldSeed, regionOf(x), regionOf(z));
  return Math.sqrt((x - plot.x) * (x - plot.x) + (z - plot.z) * (z - plot.z)) - plot.radius / (1 - WALL_PLAY);
}

export class Halls {
  /** Halls grow rare at the bias that closes the last of the other caves. */
  private readonly odds: number;

  constructor(
    private readonly terrain: Terrain,
    caveBias: number,
  ) {
    this.odds = smoothstep(0.5, 0.3, caveBias);
  }

  /** Given a kind, it passes over the others before it looks at the ground. */
  inRegion(regionX: number, regionZ: number, only?: HallKind): Hall | null {
    const { seed, x, z, radius } = plotIn(this.terrain.seed, regionX, regionZ);
    const random = new Random(seed);
    const kind = pick(HALL_KINDS, random.next());
    if (kind !== (only ?? kind) || random.next() >= this.odds) return null;

    const [outX, outZ] = random.direction();
    const landingX = x + Math.round(outX * radius * LANDING_SHARE);
    const landingZ = z + Math.round(outZ * radius * LANDING_SHARE);
    const [toX, toZ] = [landingX - x, landingZ - z];
    const heightNear = (atX: number, atZ: number): number => this.terrain.heightAt(atX & ~1, atZ & ~1);
    const roof =
      Math.min(
        heightNear(x, z),
        heightNear(landingX, landingZ),
        heightNear(x - toX, z - toZ),
        heightNear(x + toZ, z - toX),
        heightNear(x - toZ, z + toX),
      ) - COVER_BLOCKS;
    const tallest = random.integer(30, 40);
    const level = clamp(roof - tallest, LOWEST_LEVEL, HIGHEST_LEVEL);
    const height = Math.min(tallest, roof - level);
    return height < 20 ? null : { kind, seed, x, z, radius, level, height, landing: [landingX, level + 7, landingZ] };
  }

  *landmarks(kind: HallKind, x: number, z: number, radius: number): Iterable<Landmark> {
    for (let regionZ = regionOf(z - radius); regionZ <= regionOf(z + radius); regionZ++) {
      for (let regionX = regionOf(x - radius); regionX <= regionOf(x + radius); regionX++) {
        const hall = this.inRegion(regionX, regionZ, kind);
        if (hall) yield { kind, position: hall.landing, radius: hall.radius, top: [hall.x, hall.level + 14, hall.z] };
      }
    }
  }
}
