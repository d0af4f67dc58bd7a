// A new world needs only the blocks in `catalog/`. The rest, in `extras/`, are fetched when something asks for them.
import { CATEGORIES } from './basic/blocks';
import { registerBlocks } from '../../engine/blocks/state-registry';

let isLoaded = false;

export function hasAllBlocks(): boolean {
  return isLoaded;
}

export async function loadAllBlocks(): Promise<void> {
  const { extraCategories } = await import('./extra-blocks');
  if (isLoaded) return;
  isLoaded = true;
  for (const [category, blocks] of extraCategories()) {
    registerBlocks(blocks);
    CATEGORIES[category] = [...(CATEGORIES[category] ?? []), ...blocks];
  }
}
