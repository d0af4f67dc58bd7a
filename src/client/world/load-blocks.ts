import { hasAllBlocks } from '../../content/blocks/all-blocks';
import { isBlockName } from '../../engine/blocks/state-registry';
import { loadArt } from './load-art';

/** Fetches whatever `parseState` needs to read these states. */
export async function loadBlocksFor(states: readonly string[]): Promise<void> {
  if (!hasAllBlocks() && !states.every((text) => isBlockName(text.replace(/^minecraft:|\[.*/g, '')))) await loadArt();
}
