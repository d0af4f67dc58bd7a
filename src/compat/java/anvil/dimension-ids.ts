import { InputError } from '../../../core/input-error';

export const OVERWORLD = 'minecraft:overworld';
export const NETHER = 'minecraft:the_nether';
export const END = 'minecraft:the_end';

/** Dimensions were numbered until 1.16, and a mod's had no name. */
export function numberedDimension(number: number): string {
  return [NETHER, OVERWORLD, END][number + 1] ?? `legacy:dim_${number}`;
}

export function dimensionOfBiome(biome: string): string {
  if (/:(nether_wastes|soul_sand_valley|crimson_forest|warped_forest|basalt_deltas)$/.test(biome)) return NETHER;
  return /:(the_end|small_end_islands|end_\w+)$/.test(biome) ? END : OVERWORLD;
}

export function usualBiome(dimension: string): string {
  return dimension === NETHER ? 'minecraft:nether_wastes' : dimension === END ? END : 'minecraft:plains';
}

/** One of a world's, by its id or a short name such as `nether`. `name` is the world's, for the message. */
export function chooseDimension(name: string, dimensions: string[], wanted = dimensions[0]): string {
  const found = dimensions.find((id) => [wanted, `minecraft:${wanted}`, `minecraft:the_${wanted}`].includes(id));
  if (!found) throw new InputError(`${name} has no dimension "${wanted}"; it has ${dimensions.join(', ')}`);
  return found;
}
