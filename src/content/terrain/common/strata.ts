import { Fbm } from '../../../core/noise';
import { hashText, pick, Random } from '../../../core/random';
import { WORLD_HEIGHT } from './levels';
import type { Strata } from './biome';

interface StrataRecipe {
  /** The rock between the bands, and the least and greatest thickness of each run of it. */
  matrix: readonly number[];
  matrixThickness: [number, number];
  bands: readonly number[];
  bandThickness: [number, number];
  foldBlocks: number;
}

/** Room in the table for the folds to push beds down. */
const SPARE_BEDS = 64;

export function createStrata(seed: number, name: string, recipe: StrataRecipe): Strata {
  const random = new Random(hashText(`${name} beds`, seed));
  const folds = new Fbm(seed, `${name} folds`, 110, 3);
  const beds = new Uint16Array(WORLD_HEIGHT + SPARE_BEDS);
  for (let y = 0; y < beds.length;) {
    beds.fill(pick(recipe.matrix, random.next()), y, (y += random.integer(...recipe.matrixThickness)));
    beds.fill(pick(recipe.bands, random.next()), y, (y += random.integer(...recipe.bandThickness)));
  }
  return { beds, dip: (x, z) => Math.floor(folds.at(x, z) * recipe.foldBlocks) };
}
