// Where a creature can step. Finding a way and moving both go by this, so nothing else need know of fences, drops or lava.
import type { Cell, Ground } from '../ground';
import type { Species } from '../species';

/** A block, with a little over for a path or a bank. A fence is 1.5. */
const CLIMB = 1.15;
/** How far it jumps down when it is led, or is somewhere that it should not be. */
const BOLD_DROP = 3.2;
/** Deeper water must be swum. */
export const WADING_DEPTH = 0.5;
/** A fish needs this much. */
const SWIMMING_DEPTH = 0.7;

export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export interface Mover {
  moves: Species['moves'];
  height: number;
  isLed: boolean;
}

export function isDeep({ depth }: Cell): boolean {
  return depth > WADING_DEPTH;
}

export function holdsFish({ fluid, depth }: Cell): boolean {
  return fluid === 'water' && depth >= SWIMMING_DEPTH;
}

/** The top of its fluid, if it has any. */
export function topOf({ y, depth, headroom }: Cell): number {
  return y + Math.min(depth, headroom);
}

/** Whether it would rather be elsewhere: a walker in water, a fish out of it, or any on what is shunned. */
export function isStranded({ moves }: Mover, cell: Cell): boolean {
  return moves === 'swims' ? !holdsFish(cell) : cell.isShunned || (moves === 'walks' && isDeep(cell));
}

function canSwim(from: Cell, to: Cell): boolean {
  return holdsFish(to) && Math.min(topOf(from), topOf(to)) - Math.max(from.y, to.y) >= SWIMMING_DEPTH;
}

function canWalk({ moves, height, isLed }: Mover, from: Cell, to: Cell): boolean {
  // Even from the top of one, or it could walk along a fence.
  if (to.isNarrow || (to.fluid === 'lava' && from.fluid !== 'lava')) return false;
  if (to.isShunned && !from.isShunned) return false;
  if (moves === 'walks' && !isLed && isDeep(to) && !isDeep(from)) return false;
  const [fromTop, toTop] = [topOf(from), topOf(to)];
  if (toTop - fromTop > CLIMB || fromTop - toTop > (isLed || from.isShunned ? BOLD_DROP : CLIMB)) return false;
  const ceiling = Math.min(from.y + from.headroom, to.y + to.headroom);
  return ceiling - Math.max(fromTop, toTop) >= Math.min(height, from.headroom - from.depth);
}

/** The cell that one step to a side leads to, or null if it cannot go that way. */
export function stepFrom(ground: Ground, mover: Mover, from: Cell, east: number, south: number): Cell | null {
  const isSwimming = mover.moves === 'swims' && holdsFish(from);
  for (const to of ground.at(from.x + east, from.z + south))
    if (isSwimming ? canSwim(from, to) : canWalk(mover, from, to)) return to;
  return null;
}

/** The same, or across a corner, which it may cross only if both ways round are open. */
export function moveFrom(ground: Ground, mover: Mover, from: Cell, east: number, south: number): Cell | null {
  if (east === 0 || south === 0) return east === south ? from : stepFrom(ground, mover, from, east, south);
  const [across, down] = [stepFrom(ground, mover, from, east, 0), stepFrom(ground, mover, from, 0, south)];
  const to = across && down && stepFrom(ground, mover, across, 0, south);
  return to && to === stepFrom(ground, mover, down, east, 0) ? to : null;
}

/** The floor that is under a point, or null if that is inside a block or over nothing. */
export function cellUnder(ground: Ground, x: number, y: number, z: number): Cell | null {
  const cells = ground.at(Math.floor(x), Math.floor(z));
  return cells.find((cell) => cell.y <= y + 0.3 && cell.y + cell.headroom > y + 0.1) ?? null;
}
