// Strata, and the rocks that stand on the ground.
import { lerp } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { hashText, pick, Random } from '../../../../core/random';
import type { Strata } from '../../common/biome';
import type { Shape } from '../../common/features/brush';
import { WORLD_HEIGHT } from '../../common/levels';
import { BLOCK } from '../../common/palette';

const { stone, andesite, tuff, granite, calcite, diorite, smooth_basalt: basalt } = BLOCK;

/** A thick body of one kind of rock: its main block, and then those of the thin beds in it. */
export type Formation = readonly number[];

export const COUNTRY_ROCK: readonly Formation[] = [
  [stone, tuff, andesite],
  [tuff, basalt, stone],
  [tuff, granite, stone],
  [stone, basalt, tuff],
  [basalt, tuff, andesite],
  [andesite, calcite, diorite],
  [tuff, stone, basalt],
];

/**
 * The formations lie one on another, and are folded so deeply that different ones come to the surface in different
 * regions. So beds cross a cliff at a slant, and never follow its contours.
 */
export function foldedStrata(seed: number, formations: readonly Formation[]): Strata {
  const DEEPEST_DIP = 700;
  const random = new Random(hashText('formations', seed));
  const folds = new Fbm(seed, 'folds', 1900, 4, 0.3);
  const beds = new Uint16Array(WORLD_HEIGHT + DEEPEST_DIP + 1);
  for (let y = 0, next = random.integer(0, 99); y < beds.length; next++) {
    const [main, ...bands] = formations[next % formations.length];
    for (let bed = random.integer(2, 5); bed > 0; bed--) {
      beds.fill(main, y, (y += random.integer(6, 13)));
      beds.fill(pick(bands, random.next()), y, (y += random.integer(2, 4)));
    }
  }
  return { beds, dip: (x, z) => Math.min(Math.abs(Math.floor(350 + 260 * folds.at(x, z))), DEEPEST_DIP) };
}

/** A tower that narrows from `foot` to `tip` in radius, in courses of these blocks that stand in or out a little. */
export function spire(courses: readonly number[], height: number, foot: number, tip: number): Shape {
  const reach = Math.floor(foot * 1.2);
  return {
    reach,
    maxSlope: 0.7,
    draw(brush, random) {
      const top = Math.round(height * random.between(0.45, 1));
      const [shiftX, shiftZ] = [random.between(-0.4, 0.4), random.between(-0.4, 0.4)];
      for (let y = -4; y <= top; y++) {
        const radius = lerp(foot, tip, Math.max(y, 0) / top) * (0.8 + 0.4 * brush.rollAt(0, y >> 1, 0));
        const block = pick(courses, brush.rollAt(1, y >> 1, 0));
        for (let z = -reach; z <= reach; z++) {
          for (let x = -reach; x <= reach; x++) {
            if ((x - shiftX) * (x - shiftX) + (z - shiftZ) * (z - shiftZ) > radius * radius) continue;
            brush.solid(x, y, z, block);
            brush.sunken(x, y, z, block);
          }
        }
      }
    },
  };
}

export const TOR = spire([stone, andesite, tuff], 7, 3.4, 1.8);
