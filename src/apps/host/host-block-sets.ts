import { BLOCK_SETS } from '../../content/blocks/catalog';
import type { BlockSet } from '../../engine/blocks/block-sets';
import { readDecorationsWith } from '../../stream/decorated-cells';

async function loadDecorationReader(): Promise<void> {
  readDecorationsWith((await import('../../compat/java/decorations')).decorationOf);
}

/** Signs, banners and pots are all furnishings, so what reads their Minecraft tags loads with that set. */
export const HOST_BLOCK_SETS: readonly BlockSet[] = BLOCK_SETS.map((set) =>
  set.name === 'furnishings'
    ? { ...set, load: async () => (await Promise.all([set.load(), loadDecorationReader()]))[0] }
    : set,
);
