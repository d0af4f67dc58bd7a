import type { BlockDefinition } from '../../engine/blocks/definition';

export type Category =
  | 'Ground'
  | 'Wood'
  | 'Building'
  | 'Colours'
  | 'Stairs'
  | 'Fences'
  | 'Openings'
  | 'Plants'
  | 'Lights'
  | 'Furniture'
  | 'Redstone'
  | 'Other';

/** Blocks, by where the inventory shows them. */
export type Family = Partial<Record<Category, BlockDefinition[]>>;
