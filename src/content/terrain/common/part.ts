// A part is code that few columns need, such as a village's houses. It is fetched, with its blocks, by the first that does.
import type { BlockSetName } from '../../../api/blocks';
import { fetched } from '../../../core/fetched';
import { NotLoaded } from '../../../core/not-loaded';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

const missing = new Set<() => Promise<void>>();

/**
 * Gives a getter for the module, which throws `NotLoaded` until that is here. So no column is ever made without it.
 * The block sets are loaded first, and the module may look their states up as it starts.
 */
export function part<Module>(load: () => Promise<Module>, blockSets: readonly BlockSetName[] = []): () => Module {
  let module: Module | undefined;
  let loading: Promise<void> | undefined;
  const start = (): Promise<void> =>
    (loading ??= fetched(loadBlockSets(blockSets).then(load))
      .then((loaded) => {
        module = loaded;
        missing.delete(start);
      })
      .finally(() => (loading = undefined)));
  missing.add(start);
  return () => {
    if (module === undefined) throw new NotLoaded(start());
    return module;
  };
}

/** Loads every part, and the parts of those. It gives no promise if they are all here. */
export function loadParts(): Promise<void> | undefined {
  return missing.size > 0 ? Promise.all(Array.from(missing, (start) => start())).then(loadParts) : undefined;
}
