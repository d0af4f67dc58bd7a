// Values over a grid, from a few places in it.
import type { Grid } from '../../../engine/world/ground';

const RELAXATIONS = 12;

/** In blocks, from each place to the nearest of `places`: a chamfer distance transform. */
export function distancesFrom(places: Iterable<number>, { width, depth, step }: Grid): Float32Array {
  const distances = new Float32Array(width * depth).fill((width + depth) * step);
  for (const at of places) distances[at] = 0;
  for (const way of [1, -1]) {
    for (let count = 0; count < distances.length; count++) {
      const at = way > 0 ? count : distances.length - 1 - count;
      const place = count % width;
      const via = (back: number, length: number): void =>
        void (distances[at] = Math.min(distances[at], distances[at - back * way] + length * step));
      if (place > 0) via(1, 1);
      if (count < width) continue;
      via(width, 1);
      if (place > 0) via(width + 1, Math.SQRT2);
      if (place < width - 1) via(width - 1, Math.SQRT2);
    }
  }
  return distances;
}

/** The smoothest surface through at least one known value: Laplace's equation, solved from a coarse grid to a fine one. */
export function surfaceThrough(known: Map<number, number>, width: number, depth: number): Float32Array {
  const values = new Float32Array(width * depth);
  const [halfWidth, halfDepth] = [Math.ceil(width / 2), Math.ceil(depth / 2)];
  const coarseAt = (at: number): number => (Math.floor(at / width) >> 1) * halfWidth + ((at % width) >> 1);
  if (values.length > 1) {
    const sums = new Map<number, [total: number, count: number]>();
    for (const [at, value] of known) {
      const [total, count] = sums.get(coarseAt(at)) ?? [0, 0];
      sums.set(coarseAt(at), [total + value, count + 1]);
    }
    const means = new Map([...sums].map(([at, [total, count]]) => [at, total / count]));
    const coarse = surfaceThrough(means, halfWidth, halfDepth);
    for (let at = 0; at < values.length; at++) values[at] = coarse[coarseAt(at)];
  }
  const isKnown = new Uint8Array(values.length);
  for (const [at, value] of known) [values[at], isKnown[at]] = [value, 1];
  for (let pass = 0; pass < RELAXATIONS; pass++) {
    for (let row = 0, at = 0; row < depth; row++) {
      for (let place = 0; place < width; place++, at++) {
        if (isKnown[at]) continue;
        const across = values[place > 0 ? at - 1 : at] + values[place < width - 1 ? at + 1 : at];
        values[at] = (across + values[row > 0 ? at - width : at] + values[row < depth - 1 ? at + width : at]) / 4;
      }
    }
  }
  return values;
}

/** The places that have one of `places` on each of their four sides, however far off: a courtyard as well as its walls. */
export function enclosedBy(places: number[], { width }: Grid): number[] {
  const spansBy = (lineOf: (at: number) => number): Map<number, [number, number]> => {
    const spans = new Map<number, [number, number]>();
    for (const at of places) {
      const [first, last] = spans.get(lineOf(at)) ?? [at, at];
      spans.set(lineOf(at), [Math.min(first, at), Math.max(last, at)]);
    }
    return spans;
  };
  const files = spansBy((at) => at % width);
  const enclosed: number[] = [];
  for (const [west, east] of spansBy((at) => Math.floor(at / width)).values()) {
    for (let at = west; at <= east; at++) {
      const span = files.get(at % width);
      if (span && span[0] <= at && at <= span[1]) enclosed.push(at);
    }
  }
  return enclosed;
}
