import { useLayoutEffect, useState } from 'preact/hooks';
import { hasAllBlocks } from '../../content/blocks/all-blocks';
import { loadArt } from '../../client/world/load-art';

/** Fetches the blocks that a new world goes without, and draws again when they are there. Offline, it makes do. */
export function useAllBlocks(): void {
  const [, setHasAll] = useState(hasAllBlocks());
  useLayoutEffect(
    () =>
      void loadArt().then(
        () => setHasAll(true),
        () => {},
      ),
    [],
  );
}
