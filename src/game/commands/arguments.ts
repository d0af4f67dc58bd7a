import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { numberBetween, refuse } from '../../protocol/parse';

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

/** Splits at spaces and commas, except inside a block state's brackets. The leading slash is optional. */
export function splitWords(line: string): string[] {
  return line.replace(/^\s*\/+/, '').match(/(?:\[[^\]]*\]?|[^\s,[])+/g) ?? [];
}

/** Three coordinates, each a number, or `~` and an offset from `here`. */
export function parsePoint(words: string[], here: Vec3): Vec3 {
  return words.map((word, axis) => {
    const name = 'xyz'[axis];
    try {
      return parseCoordinate(
        name,
        word.startsWith('~') ? here[axis] + parseCoordinate(name, word.slice(1) || '0') : word,
      );
    } catch {
      return refuse(name, `a number within ${WORLD_LIMIT.toLocaleString('en')} of 0, or ~ and an offset`, word);
    }
  }) as Vec3;
}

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
