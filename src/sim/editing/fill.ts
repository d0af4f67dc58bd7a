import { type Bounds, boundsBetween, type ColumnPosition, inColumn, sizeOfBounds } from '../../core/coordinates';
import { FACE_NORMALS, NO_FACE } from '../../core/faces';
import { InputError } from '../../core/input-error';
import { otherHalfFace, otherHalfOf } from '../../engine/rules/support';
import type { Fill } from '../../protocol/host-messages';
import type { World } from '../../engine/world/world';
import { type Change, type ColumnPatch, forEachRowIn, inStrips, joiningRuns, type RunVisitor } from './change';

/** The cells to fill, and the two states that take turns along one axis of them. Mostly the two are the same. */
interface Layout {
  box: Bounds;
  axis: number;
  states: [number, number];
}

/**
 * Doors, beds and tall plants are laid in pairs, from the side of the half that was asked for. A box that is one cell
 * thick grows to hold the other halves, and in any other an odd last layer is left as it is.
 */
function layOut({ from, to, state }: Fill): Layout {
  const box = boundsBetween(from, to);
  const face = otherHalfFace(state);
  if (face === NO_FACE) return { box, axis: 0, states: [state, state] };
  const axis = FACE_NORMALS[face].findIndex((step) => step !== 0);
  const length = Math.max(sizeOfBounds(box)[axis] & ~1, 2);
  if (FACE_NORMALS[face][axis] > 0) {
    box.high[axis] = box.low[axis] + length - 1;
    return { box, axis, states: [state, otherHalfOf(state)] };
  }
  box.low[axis] = box.high[axis] - length + 1;
  return { box, axis, states: [otherHalfOf(state), state] };
}

function addRuns({ box, axis, states }: Layout, column: ColumnPosition, add: RunVisitor): void {
  const { low, high } = box;
  const isPlain = states[0] === states[1];
  const covers = (place: number, along: number): boolean => low[along] <= place * 16 && high[along] >= place * 16 + 15;
  if (isPlain && covers(column.x, 0) && covers(column.z, 2))
    return add(low[1] << 8, (high[1] - low[1] + 1) << 8, states[0]);
  forEachRowIn(box, column, (first, length) => {
    if (isPlain) return add(first, length, states[0]);
    for (let place = first; place < first + length; place++)
      add(place, 1, states[(inColumn(column, place)[axis] - low[axis]) & 1]);
  });
}

/** Fills a box with one block. */
export class FillChange implements Change {
  readonly patches: ColumnPatch[];
  readonly cellCount: number;
  readonly span: [number, number];
  /** Once it has been applied: how many of its cells are not what they were. */
  changedCount = 0;

  constructor(world: World, fill: Fill) {
    const layout = layOut(fill);
    const { box } = layout;
    const { low, high } = box;
    if (low[1] < world.minY || high[1] > world.maxY)
      throw new InputError(`all of the block must lie between y ${world.minY} and ${world.maxY}`);
    this.cellCount = sizeOfBounds(box).reduce((volume, side) => volume * side);
    this.span = [low[1], high[1]];
    this.patches = inStrips(box, (x, z): ColumnPatch => {
      const column = { x, z };
      let writtenCount = 0;
      return {
        x,
        z,
        box,
        forEachRun: (visit) => joiningRuns(visit, (add) => addRuns(layout, column, add)),
        onWritten: (cellCount) => (writtenCount = cellCount),
        onSettled: (record) => {
          const isAsWritten = record.cellCountIn(column) === writtenCount;
          this.changedCount += isAsWritten ? writtenCount : record.countChanged(world, column, box);
        },
      };
    });
  }
}
