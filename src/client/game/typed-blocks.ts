// What a block that was typed, or given by a script, asks for.
import { InputError } from '../../core/input-error';
import { type Bounds, boundsBetween, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { parseStateIn } from '../../engine/blocks/states';
import type { Fill } from '../../protocol/host-messages';
import type { Viewer } from '../view/viewer';

const MAX_BOX_BLOCKS = 8_000_000;
/** A thin box costs by the columns that it crosses, not by its blocks. */
const MAX_BOX_COLUMNS = 10_000;

type Heights = { minY: number; maxY: number };

const count = (value: number): string => value.toLocaleString('en');

/** Refuses a box that is too large, or that leaves the world. `job` is what it is for, as in "a fill". */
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

export function fillRequest({ host, nearby }: Viewer, from: Vec3, to: Vec3, text: string): Fill {
  const state = parseStateIn(host.blockScope, text);
  checkBox(nearby, boundsBetween(from, to), 'a fill');
  return { from, to, state, exact: namesItsShape(text) };
}

export function checkHeight({ minY, maxY }: Heights, y: number): void {
  if (y < minY || y > maxY) throw new InputError(`y must be from ${minY} to ${maxY}, not ${y}`);
}

/** Whether a typed state says which half of a door, a bed or a tall plant it is. */
export function namesItsHalf(state: string): boolean {
  return /\b(half|part)\s*=/i.test(state);
}

/** Whether a typed state spells out a property that would otherwise follow from its neighbours. */
export function namesItsShape(state: string): boolean {
  return /\b(north|south|east|west|up|shape|snowy|in_wall)\s*=/i.test(state);
}
