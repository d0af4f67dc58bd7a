// What the sound tests put in a page. A state's id means nothing there until the page has looked the block up itself.
import { loadBlockSets } from '../../src/engine/blocks/block-sets';
import { registerContent } from '../../src/content/register';

registerContent();
export const ready = loadBlockSets();

export { Sounds } from '../../src/client/audio/sounds';
export { findState } from '../../src/engine/blocks/states';
export { SOUNDS } from '../../src/content/sounds';
