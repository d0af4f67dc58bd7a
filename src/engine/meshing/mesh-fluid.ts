import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import { describeStates, sourceState, standInState, STATE_LIMIT } from '../blocks/state-registry';
import {
  COVERED_FACES,
  FLUID,
  FLUID_HEIGHT,
  IS_FLUID_BLOCK,
  LAYER,
  SOURCE_HEIGHT,
  tabulate,
} from '../blocks/state-tables';
import { ALL_FACES, Face, NO_FACE } from '../../core/faces';
import { lowestBit } from '../../core/math';
import { oppositeFaces, shadeFace, shadeFlat } from './corner-shading';
import { PADDED_LAYER, PADDED_SIZE } from './padded-layout';
import { FACE_STRIDES, smallTable, states } from './padded-section';
import { groupOf } from './quad-plans';
import { FLUID_HEIGHTS } from './quad-record';
import { shade, writer } from './quad-writer';

/** A source's, as `FLUID_HEIGHT` has it. */
const HEIGHT_OF_SOURCE = Math.fround(SOURCE_HEIGHT);

/** Places in `FLUID_HEIGHTS`. */
const FULL_CELL = FLUID_HEIGHTS.length - 1;
const SOURCE = FULL_CELL - 1;
const HIGHEST_FLOW = SOURCE - 1;

/** Where a flow thins out to nothing, as it does not against a bank. */
const IS_OPEN = tabulate(Uint8Array, ({ id }) => BAKED_STATES[id].collision.length === 0);

/** For each face and corner of the cube: which top corner of the cell it is (z * 2 + x), or −1 at the bottom. */
const TOP_CORNERS = smallTable(
  BAKED_STATES[standInState()].quads.flatMap(({ corners }) =>
    corners.map(({ position: [x, y, z] }) => (y === 0 ? -1 : z * 2 + x)),
  ),
);

/** At `fluid * STATE_LIMIT + state`: the faces of that fluid which show when the state is beyond them, a bit each. */
const SHOWN_TO = new Uint8Array(Object.keys(Fluid).length * STATE_LIMIT);
describeStates(({ id }) => {
  // The surface lies below the cell's ceiling, so a block above does not hide it.
  const uncovered = (ALL_FACES & ~oppositeFaces(COVERED_FACES[id])) | (1 << Face.up);
  for (const fluid of Object.values(Fluid)) SHOWN_TO[fluid * STATE_LIMIT + id] = FLUID[id] === fluid ? 0 : uncovered;
});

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
    touchesSource ||= FLUID_HEIGHT[state] === HEIGHT_OF_SOURCE;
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
    FLUID_HEIGHT[states[index]] === HEIGHT_OF_SOURCE &&
    !hasFluidInRow(above - PADDED_SIZE, fluid) &&
    !hasFluidInRow(above, fluid) &&
    !hasFluidInRow(above + PADDED_SIZE, fluid);
  if (isLevel) return SOURCE * 0x1111;
  let heights = 0;
  for (let corner = 0; corner < 4; corner++)
    heights |= cornerHeight(index + (corner & 1) - 1 + ((corner >> 1) - 1) * PADDED_SIZE, fluid) << (corner * 4);
  return heights;
}

/** The faces where the fluid in a cell meets something else, a bit each. All of a lake but its surface has none. */
export function fluidFaces(index: number): number {
  const table = FLUID[states[index]] * STATE_LIMIT;
  return (
    (SHOWN_TO[table + states[index - 1]] & (1 << Face.west)) |
    (SHOWN_TO[table + states[index + 1]] & (1 << Face.east)) |
    (SHOWN_TO[table + states[index - PADDED_LAYER]] & (1 << Face.down)) |
    (SHOWN_TO[table + states[index + PADDED_LAYER]] & (1 << Face.up)) |
    (SHOWN_TO[table + states[index - PADDED_SIZE]] & (1 << Face.north)) |
    (SHOWN_TO[table + states[index + PADDED_SIZE]] & (1 << Face.south))
  );
}

/** Adds those of a cell's `fluidFaces` that a block standing in the fluid does not cover. */
export function meshFluid(index: number, cell: number, faces: number, smooth: boolean): void {
  const occupant = states[index];
  const state = IS_FLUID_BLOCK[occupant] ? occupant : sourceState(Fluid.water);
  const heights = surfaceHeights(index, FLUID[occupant]);

  for (let left = faces & ~COVERED_FACES[occupant]; left !== 0; left &= left - 1) {
    const face = lowestBit(left);
    const front = index + FACE_STRIDES[face];
    const isCovered = (COVERED_FACES[states[front]] >> (face ^ 1)) & 1;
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
