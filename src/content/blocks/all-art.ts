import { loadAllBlocks } from './all-blocks';
import { addArt } from '../../engine/blocks/textures';

let loaded: typeof import('./extra-art') | undefined;

/** Undefined until `loadAllArt` has finished. */
export function extraArt(): typeof loaded {
  return loaded;
}

/** Every block with its textures, for whatever draws. The workers need only `loadAllBlocks`. */
export async function loadAllArt(): Promise<void> {
  const extras = await import('./extra-art');
  if (!loaded) addArt(extras.EXTRA_RECIPES, extras.EXTRA_PAINTERS);
  loaded = extras;
  // Only now, so that no block is ever known before its art.
  await loadAllBlocks();
}
