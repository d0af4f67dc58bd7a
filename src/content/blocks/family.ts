import type { BlockDefinition } from '../../engine/blocks/definition';

/** As the inventory lists them. */
export const CATEGORIES = [
  'Ground',
  'Wood',
  'Building',
  'Stairs',
  'Fences',
  'Openings',
  'Plants',
  'Lights',
  'Colours',
  'Furniture',
  'Redstone',
  'Other',
] as const;

/** Blocks, by where the inventory shows them. */
export type Family = Partial<Record<(typeof CATEGORIES)[number], BlockDefinition[]>>;

export function blocksOf(...families: Family[]): BlockDefinition[] {
  return families
    .flatMap((family) => Object.entries(family))
    .flatMap(([category, blocks]) => blocks.map((block) => ({ ...block, category })));
}
