// All that streams far terrain, as one chunk, which a world with none never fetches.
export { FarEdits } from './far-edits';
export { FarStream } from './far-stream';
