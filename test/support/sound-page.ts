// What the sound tests put in a page. A state's id means nothing there until the page has looked the block up itself.
export { Sounds } from '../../src/client/audio/sounds';
export { findState } from '../../src/engine/blocks/states';
