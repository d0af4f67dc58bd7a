import type { BlockVolume } from '../../api/blocks';
import type { Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { refuse } from '../../core/parse';
import { checkKeys } from './read-arguments';

const MAX_PALETTE = 0x10000;

/** Checks a script's volume, and copies it, so that the script may use its own again at once. */
export function readVolume(volume: BlockVolume): BlockVolume {
  checkKeys('blocks', volume, ['size', 'palette', 'cells']);
  const { size, palette, cells } = volume;
  if (!Array.isArray(size) || size.length !== 3 || !size.every((side) => Number.isInteger(side) && side > 0))
    refuse('blocks.size', 'three whole numbers above 0', size);
  const fail = (field: string, problem: string): never => {
    throw new InputError(`${field} ${problem}`, 'invalid-input', { field });
  };
  const isEntry = (state: unknown): boolean => state === null || typeof state === 'string';
  if (!Array.isArray(palette) || palette.length > MAX_PALETTE || ![...palette].every(isEntry))
    fail('blocks.palette', `must be an array of up to ${MAX_PALETTE} block states and nulls`);
  const count = size[0] * size[1] * size[2];
  if (cells?.length !== count) fail('blocks.cells', `must have ${count} entries, one for each cell`);
  for (let at = 0; at < count; at++)
    if (!(cells[at] >>> 0 === cells[at] && cells[at] < palette.length))
      fail(`blocks.cells[${at}]`, `must be a place in the palette, not ${cells[at]}`);
  return { size: [...size] as Vec3, palette: [...palette], cells: new Uint16Array(cells) };
}
