// What a block that was typed, or given by a script, asks for.
import { InputError } from '../../core/input-error';

export function checkHeight({ minY, maxY }: { minY: number; maxY: number }, y: number): void {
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
