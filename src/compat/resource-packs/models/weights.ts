import { memoize } from '../../../core/memoize';
import type { Choice, Part } from './blockstate-file';

const MOST_MODELS = 16;

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** A part's choices, each repeated as near to its weight as the limit allows. The rarest may be left out. */
function repeated(part: Part): Choice[] {
  const weights = part.map(({ weight }) => weight);
  const total = weights.reduce((sum, weight) => sum + weight);
  const count = Math.min(total / weights.reduce(greatestDivisor), MOST_MODELS);
  // Evenly spaced marks on a line that the choices share by weight, so many rare ones together get their due.
  let [index, passed] = [0, 0];
  return Array.from({ length: count }, (_, mark) => {
    while (passed + weights[index] < ((mark + 0.5) * total) / count) passed += weights[index++];
    return part[index];
  });
}

/** Gives the ways to draw a state, each with one choice from every part. All are equally likely. */
export function createDealer(): (parts: Part[]) => Choice[][] {
  const repeatedOnce = memoize(repeated);
  return (parts) => {
    const lists = parts.map(repeatedOnce);
    const count = lists.reduce(
      (least, { length }) => Math.min((least * length) / greatestDivisor(least, length), MOST_MODELS),
      1,
    );
    return Array.from({ length: count }, (_, way) =>
      lists.map((list) => list[Math.floor((way * list.length) / count)]),
    );
  };
}
