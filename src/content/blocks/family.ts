import type { BlockDefinition } from '../../engine/blocks/definition';
import type { BlockSound } from '../../api/blocks';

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

/** Gives these blocks whichever of the fields they do not set themselves. */
export function sharing(
  fields: Partial<BlockDefinition>,
  ...blocks: (BlockDefinition | BlockDefinition[])[]
): BlockDefinition[] {
  return blocks.flat().map((block) => ({ ...fields, ...block }));
}

export function sounding(sound: BlockSound, ...blocks: (BlockDefinition | BlockDefinition[])[]): BlockDefinition[] {
  return sharing({ sound }, ...blocks);
}

export function familySounding(sound: BlockSound, family: Family): Family {
  return Object.fromEntries(Object.entries(family).map(([category, blocks]) => [category, sounding(sound, blocks)]));
}
