// How large a box may be. Each check throws an error that names the limit.
import { type Bounds, sizeOfBounds } from '../../core/coordinates';
import { InputError } from '../../core/input-error';

const MAX_BOX_BLOCKS = 8_000_000;
/** A thin box costs by the columns that it crosses, not by its blocks. */
const MAX_BOX_COLUMNS = 10_000;
/** That of the largest schematic that is promised to open. */
const MAX_SELECTION_SIDE = 1000;

type Heights = { minY: number; maxY: number };

const count = (value: number): string => value.toLocaleString('en');

export function checkHeight({ minY, maxY }: Heights, y: number): void {
  if (y < minY || y > maxY) throw new InputError(`y must be from ${minY} to ${maxY}, not ${y}`);
}

/** For a box whose every cell is read or written. `job` is what it is for, as in "a fill". */
export function checkBox(world: Heights, box: Bounds, job: string): void {
  const { low, high } = box;
  for (const [, y] of [low, high]) checkHeight(world, y);
  const blocks = sizeOfBounds(box).reduce((volume, side) => volume * side);
  const columns = [0, 2].reduce((area, axis) => area * ((high[axis] >> 4) - (low[axis] >> 4) + 1), 1);
  if (blocks > MAX_BOX_BLOCKS)
    throw new InputError(`that is ${count(blocks)} blocks, and ${job} may have ${count(MAX_BOX_BLOCKS)}`);
  if (columns > MAX_BOX_COLUMNS)
    throw new InputError(`that crosses ${count(columns)} chunks, and ${job} may cross ${count(MAX_BOX_COLUMNS)}`);
}

/** For a box that is copied, exported or reverted, in which air costs little. */
export function checkSelection(world: Heights, box: Bounds): void {
  for (const [, y] of [box.low, box.high]) checkHeight(world, y);
  const [width, , depth] = sizeOfBounds(box);
  const side = count(MAX_SELECTION_SIDE);
  if (Math.max(width, depth) > MAX_SELECTION_SIDE)
    throw new InputError(`that is ${width} by ${depth} blocks, and a selection may be ${side} by ${side}`);
}
