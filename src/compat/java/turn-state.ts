// Turns a state by the words in it, so that a mod's blocks turn too.
import type { Vec3 } from '../../core/coordinates';
import { joinState, splitState } from './state-text';

/** Mirror in x first, then turn clockwise as seen from above. */
export interface Turn {
  quarterTurns: number;
  mirrors: boolean;
}

const SIDES = ['north', 'east', 'south', 'west'];
/** Where a property names two sides, as a rail's shape does, they go in this order. */
const PAIR_ORDER = ['north', 'south', 'east', 'west'];
const ROTATIONS = 16;

/** Where a point of a box goes. The turned box also starts at 0, 0, 0. */
export function turnPoint([pointX, y, z]: Vec3, [width, , depth]: Vec3, { quarterTurns, mirrors }: Turn): Vec3 {
  const x = mirrors ? width - pointX : pointX;
  if ((quarterTurns & 3) === 0) return [x, y, z];
  if ((quarterTurns & 3) === 1) return [depth - z, y, x];
  return (quarterTurns & 3) === 2 ? [width - x, y, depth - z] : [z, y, width - x];
}

export function turnDirection(direction: Vec3, turn: Turn): Vec3 {
  return turnPoint(direction, [0, 0, 0], turn);
}

function turnWord(word: string, { quarterTurns, mirrors }: Turn): string {
  const side = SIDES.indexOf(word);
  if (side >= 0) return SIDES[((mirrors ? -side : side) + quarterTurns) & 3];
  if (!mirrors) return word;
  return word === 'left' ? 'right' : word === 'right' ? 'left' : word;
}

function turnWords(text: string, turn: Turn): string {
  const words = text.split('_').map((word) => turnWord(word, turn));
  const isPair = words.length === 2 && words.every((word) => SIDES.includes(word));
  return (isPair ? words.sort((a, b) => PAIR_ORDER.indexOf(a) - PAIR_ORDER.indexOf(b)) : words).join('_');
}

function turnValue(key: string, value: string, turn: Turn): string {
  if (key === 'rotation' && /^(\d|1[0-5])$/.test(value))
    return String((Number(value) * (turn.mirrors ? -1 : 1) + (turn.quarterTurns * ROTATIONS) / 4) & (ROTATIONS - 1));
  if (key.endsWith('axis') && turn.quarterTurns & 1) return value === 'x' ? 'z' : value === 'z' ? 'x' : value;
  return turnWords(value, turn);
}

export function turnState(state: string, turn: Turn): string {
  const { name, properties } = splitState(state);
  const turned = new Map(
    Array.from(properties, ([key, value]) => [
      // Some mods join fences diagonally, by properties such as `north_east`.
      key.split('_').every((word) => SIDES.includes(word)) ? turnWords(key, turn) : key,
      turnValue(key, value, turn),
    ]),
  );
  const isSame = [...properties].every(([key, value]) => turned.get(key) === value);
  return isSame ? state : joinState({ name, properties: turned });
}
