import { PADDED_SIZE, WHOLE_ROW } from '../src/engine/meshing/padded-layout';
import { ROWS, rowStart, STATES } from './memory';

/** A bit for each of sixteen cells from a padded index on that holds `state`. */
function cellsOf(state: v128, index: i32): i32 {
  const western = i16x8.eq(v128.load(index << 1, STATES), state);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(western, i16x8.eq(v128.load(index << 1, STATES + 16), state)));
}

/** The cells of a row that hold the fluid or are opaque. */
function hiding(fluid: v128, row: i32): i32 {
  return cellsOf(fluid, rowStart(row)) | load<i32>(row << 2, ROWS);
}

/** A bit for each cell of a row that holds this fluid block and is sure to show no face, as most of a lake is. */
export function submergedCells(row: i32, state: i16): i32 {
  const fluid = i16x8.splat(state);
  const index = rowStart(row);
  const opaque = load<i32>(row << 2, ROWS) & WHOLE_ROW;
  return (
    cellsOf(fluid, index) &
    cellsOf(fluid, rowStart(row + PADDED_SIZE)) &
    (cellsOf(fluid, index - 1) | (opaque << 1)) &
    (cellsOf(fluid, index + 1) | (opaque >> 1)) &
    hiding(fluid, row - PADDED_SIZE) &
    hiding(fluid, row - 1) &
    hiding(fluid, row + 1)
  );
}
