// How much of its cell's walls a shape covers. Each wall has four quarters, a bit each, at `face * 4`. Opposite walls
// number theirs alike, so two cells' bits line up where they meet.
import { FACE_COUNT } from '../../core/faces';
import { memoize } from '../../core/memoize';
import type { Box } from './model';

export const WHOLE_FACE = 0b1111;

type SpanTest = (low: number, high: number, halfStart: number) => boolean;

const fillsHalf: SpanTest = (low, high, start) => low <= start && high >= start + 0.5;
const entersHalf: SpanTest = (low, high, start) => low < start + 0.5 && high > start;

function quartersWhere(test: SpanTest, box: Box, face: number): number {
  const first = ((face >> 1) + 1) % 3;
  const second = ((face >> 1) + 2) % 3;
  let quarters = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    if (test(box[first], box[first + 3], (quarter & 1) / 2) && test(box[second], box[second + 3], (quarter >> 1) / 2))
      quarters |= 1 << quarter;
  }
  return quarters;
}

/** The quarters of one wall that a box lies over, even in part. */
export function quartersTouched(box: Box, face: number): number {
  return quartersWhere(entersHalf, box, face);
}

/** The quarters of all six walls that a shape covers wholly. */
export const quartersCovered = memoize((boxes: readonly Box[]): number => {
  let quarters = 0;
  for (const box of boxes) {
    for (let face = 0; face < FACE_COUNT; face++) {
      const reachesWall = face & 1 ? box[(face >> 1) + 3] >= 1 : box[face >> 1] <= 0;
      if (reachesWall) quarters |= quartersWhere(fillsHalf, box, face) << (face * 4);
    }
  }
  return quarters;
});

export function quartersOn(quarters: number, face: number): number {
  return (quarters >> (face * 4)) & WHOLE_FACE;
}

/** A bit for each face that has all its quarters. */
export function wholeFaces(quarters: number): number {
  let faces = 0;
  for (let face = 0; quarters >> (face * 4) !== 0; face++)
    if (quartersOn(quarters, face) === WHOLE_FACE) faces |= 1 << face;
  return faces;
}

/** Whether a shape and its neighbour toward `face` between them close the wall that they share. */
export function sealWall(quarters: number, neighbourQuarters: number, face: number): boolean {
  return (quartersOn(quarters, face) | quartersOn(neighbourQuarters, face ^ 1)) === WHOLE_FACE;
}
