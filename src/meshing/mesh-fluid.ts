import { BAKED_STATES } from '../blocks/baked-states';
import { COVERED_FACES, FLUID, FLUID_HEIGHT, IS_FLUID_BLOCK, IS_OPAQUE, LAYER, tabulate } from '../blocks/state-tables';
import { findState } from '../blocks/states';
import { Face, FACE_COUNT, NO_FACE } from '../core/faces';
import { shadeFace, shadeFlat } from './corner-shading';
import { FACE_STRIDES, PADDED_LAYER, PADDED_SIZE, states } from './padded-section';
import { groupOf } from './quad-plans';
import { FLUID_HEIGHTS } from './quad-record';
import { shade, writer } from './quad-writer';

const WATER = findState('water');

/** Places in `FLUID_HEIGHTS`. */
const FULL_CELL = FLUID_HEIGHTS.length - 1;
const SOURCE = FULL_CELL - 1;
const HIGHEST_FLOW = SOURCE - 1;

/** Where a flow thins out to nothing, as it does not against a bank. */
const IS_OPEN = tabulate(Uint8Array, ({ id }) => BAKED_STATES[id].collision.length === 0);

/** For each face and corner of the cube: which top corner of the cell it is (z * 2 + x), or −1 at the bottom. */
const TOP_CORNERS = Int8Array.from(
  BAKED_STATES[WATER].quads.flatMap(({ corners }) =>
    corners.map(({ position: [x, y, z] }) => (y === 0 ? -1 : z * 2 + x)),
  ),
);

/** A bit for each kind of fluid that shows no side or bottom to the state. */
const HIDES_FLUIDS = tabulate(Uint8Array, ({ id }) => (IS_OPAQUE[id] ? 0xff : 1 << FLUID[id]));

/**
 * The surface's height where four cells meet, as a place in `FLUID_HEIGHTS`: level with any source, and otherwise the
 * mean of the four. All of them get the same answer, so no crack opens.
 */
function cornerHeight(leastCell: number, fluid: number): number {
  let sum = 0;
  let count = 0;
  let touchesSource = false;
  for (let place = 0; place < 4; place++) {
    const index = leastCell + (place & 1) + (place >> 1) * PADDED_SIZE;
    const state = states[index];
    if (FLUID[state] !== fluid) {
      count += IS_OPEN[state];
      continue;
    }
    if (FLUID[states[index + PADDED_LAYER]] === fluid) return FULL_CELL;
    touchesSource ||= FLUID_HEIGHT[state] === FLUID_HEIGHT[WATER];
    sum += FLUID_HEIGHT[state];
    count++;
  }
  return touchesSource ? SOURCE : Math.min(Math.max(Math.round(sum / count / FLUID_HEIGHTS[1]), 1), HIGHEST_FLOW);
}

function hasFluidInRow(middle: number, fluid: number): boolean {
  return FLUID[states[middle - 1]] === fluid || FLUID[states[middle]] === fluid || FLUID[states[middle + 1]] === fluid;
}

/** The heights of a cell's top corners, four bits each, at `z * 2 + x`. */
function surfaceHeights(index: number, fluid: number): number {
  const above = index + PADDED_LAYER;
  const isLevel =
    FLUID_HEIGHT[states[index]] === FLUID_HEIGHT[WATER] &&
    !hasFluidInRow(above - PADDED_SIZE, fluid) &&
    !hasFluidInRow(above, fluid) &&
    !hasFluidInRow(above + PADDED_SIZE, fluid);
  if (isLevel) return SOURCE * 0x1111;
  let heights = 0;
  for (let corner = 0; corner < 4; corner++)
    heights |= cornerHeight(index + (corner & 1) - 1 + ((corner >> 1) - 1) * PADDED_SIZE, fluid) << (corner * 4);
  return heights;
}

/** The quick way out for all of a lake but its surface. */
export function isSubmerged(index: number): boolean {
  const fluid = FLUID[states[index]];
  const hidden =
    HIDES_FLUIDS[states[index - 1]] &
    HIDES_FLUIDS[states[index + 1]] &
    HIDES_FLUIDS[states[index - PADDED_SIZE]] &
    HIDES_FLUIDS[states[index + PADDED_SIZE]] &
    HIDES_FLUIDS[states[index - PADDED_LAYER]];
  return FLUID[states[index + PADDED_LAYER]] === fluid && ((hidden >> fluid) & 1) === 1;
}

/** Adds the faces where the fluid in a cell meets something else. */
export function meshFluid(index: number, cell: number, smooth: boolean): void {
  const occupant = states[index];
  const fluid = FLUID[occupant];
  const state = IS_FLUID_BLOCK[occupant] ? occupant : WATER;
  const heights = surfaceHeights(index, fluid);

  for (let face = 0; face < FACE_COUNT; face++) {
    const front = index + FACE_STRIDES[face];
    const neighbour = states[front];
    if (FLUID[neighbour] === fluid || (COVERED_FACES[occupant] >> face) & 1) continue;
    const isCovered = (COVERED_FACES[neighbour] >> (face ^ 1)) & 1;
    // The surface lies below the cell's ceiling, so a block above does not hide it.
    if (face !== Face.up && isCovered) continue;

    if (isCovered || !smooth) shadeFlat(isCovered ? index : front);
    else shadeFace(front, face, smooth);
    shade.corners = shade.flip = 0;
    for (let corner = 0; corner < 4; corner++) {
      const top = TOP_CORNERS[face * 4 + corner];
      if (top >= 0) shade.corners |= ((heights >> (top * 4)) & 15) << (corner * 4);
    }
    const slopes = face === Face.up && heights !== (heights & 15) * 0x1111;
    writer.add(groupOf(LAYER[state], slopes ? NO_FACE : face), cell, state, face);
  }
}
