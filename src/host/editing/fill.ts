import { type Bounds, boundsBetween, sizeOfBounds } from '../../core/coordinates';
import { FACE_NORMALS, NO_FACE } from '../../core/faces';
import { InputError } from '../../core/input-error';
import { otherHalfFace, otherHalfOf } from '../../physics/rules/support';
import type { Fill } from '../../protocol/host-messages';
import type { World } from '../../world/world';
import { type Change, type ColumnPatch, forEachCellIn, inStrips } from './change';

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

/** Fills a box with one block. */
export class FillChange implements Change {
  readonly patches: ColumnPatch[];
  readonly cellCount: number;
  /** Once it has been applied: how many of its cells are not what they were. */
  changedCount = 0;

  constructor(world: World, fill: Fill) {
    const { box, axis, states } = layOut(fill);
    const { low, high } = box;
    if (low[1] < world.minY || high[1] > world.maxY)
      throw new InputError(`all of the block must lie between y ${world.minY} and ${world.maxY}`);
    this.cellCount = sizeOfBounds(box).reduce((volume, side) => volume * side);
    this.patches = inStrips(box, (x, z) => ({
      x,
      z,
      box,
      forEach: (visit) =>
        forEachCellIn(box, { x, z }, (cellX, cellY, cellZ) => {
          const along = axis === 0 ? cellX : axis === 1 ? cellY : cellZ;
          visit(cellX, cellY, cellZ, states[(along - low[axis]) & 1]);
        }),
      onSettled: (record) => (this.changedCount += record.countChanged(world, { x, z }, box)),
    }));
  }
}
