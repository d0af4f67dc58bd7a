import { useLayoutEffect, useState } from 'preact/hooks';
import { loadBlockSets } from '../../engine/blocks/block-sets';

/** Fetches every block set, and draws again when they are there. Offline, it makes do. */
export function useAllBlocks(): boolean {
  const [hasAll, setHasAll] = useState(false);
  useLayoutEffect(
    () =>
      void loadBlockSets().then(
        () => setHasAll(true),
        () => {},
      ),
    [],
  );
  return hasAll;
}
