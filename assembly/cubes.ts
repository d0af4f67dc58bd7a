// Four rows of sixteen cubes at a time are tested against their neighbours with a few bitwise operations, so hidden
// ones, which are most, cost nothing more.
import { OPAQUE_BIT, PADDED_LAYER, PADDED_SIZE, WHOLE_ROW } from '../src/engine/meshing/padded-layout';
import { CORNERS_SHIFT, firstTemplateAt, FLIP_SHIFT, TEMPLATE_SHIFT } from './imports';
import {
  COVERED_FACES,
  CUBE_QUADS,
  FLIP,
  IS_TOPSOIL,
  IS_TURF,
  IS_VARIED,
  OCCLUSION,
  QUAD_BYTES,
  rowBitsOf,
  ROWS,
  rowStart,
  stateAt,
} from './memory';
import { closedCellsRound, flatLight, smoothLight } from './shading';

/** The batches of 64 cells in which any cube shows a face. Each is a bit for each cell, and then its first cell. */
const BATCH_BYTES = 16;
const EXPOSED = memory.data(64 * BATCH_BYTES, 16);

function paddedRowOf(cell: i32): i32 {
  return ((cell >> 8) + 1) * PADDED_SIZE + ((cell >> 4) & 15) + 1;
}

/** 1 for each of four rows in which the cell at `x` is opaque. */
function opaqueAt(row: i32, x: i32): v128 {
  const index = rowStart(row) + x;
  const bits = i32x4(
    rowBitsOf(stateAt(index)),
    rowBitsOf(stateAt(index + PADDED_SIZE)),
    rowBitsOf(stateAt(index + 2 * PADDED_SIZE)),
    rowBitsOf(stateAt(index + 3 * PADDED_SIZE)),
  );
  return v128.and(bits, i32x4.splat(OPAQUE_BIT));
}

/** A bit for each plain cube of four rows that has nothing opaque one `step` away. */
function exposedCubes(row: i32, step: i32): u64 {
  const masks = v128.load(row << 2, ROWS);
  const opaque = v128.and(masks, i32x4.splat(WHOLE_ROW));
  let hidden: v128;
  if (step === -1) hidden = v128.or(i32x4.shl(opaque, 1), opaqueAt(row, -1));
  else if (step === 1) hidden = v128.or(i32x4.shr_u(opaque, 1), i32x4.shl(opaqueAt(row, 16), 15));
  else hidden = v128.load((row + step / PADDED_SIZE) << 2, ROWS);
  const exposed = v128.andnot(opaque, v128.or(hidden, i32x4.shr_u(masks, 16)));
  return i64x2.extract_lane(i16x8.narrow_i32x4_u(exposed, exposed), 0);
}

/** Fills `EXPOSED`, and returns where it ends. An empty batch is written but not kept, which spares a branch. */
function listExposed(step: i32): i32 {
  let end = 0;
  for (let cell = 0; cell < 4096; cell += 64) {
    const cubes = exposedCubes(paddedRowOf(cell), step);
    store<u64>(end, cubes, EXPOSED);
    store<i32>(end, cell, EXPOSED + 8);
    end += i32(cubes !== 0) * BATCH_BYTES;
  }
  return end;
}

/** A cube's draped faces are this many templates after its plain ones. */
const DRAPE_OFFSET = 6;

/** Whether a side of turf is a step in a slope: topsoil lies at its foot, or it stands on more of itself. */
export function isDraped(index: i32, front: i32): bool {
  const state = stateAt(index);
  if (!load<u8>(state, IS_TURF)) return false;
  return load<u8>(stateAt(front - PADDED_LAYER), IS_TOPSOIL) !== 0 || stateAt(index - PADDED_LAYER) === state;
}

/** Fills `CUBE_QUADS` with the cubes' visible faces of one direction, which `step` goes in. Returns how many there are. */
export function meshCubeFaces(face: i32, step: i32, right: i32, up: i32, smooth: bool, drapes: bool, seed: i32): i32 {
  const end = listExposed(step);
  const facingBack = 1 << (face ^ 1);
  let at = 0;
  for (let batch = 0; batch < end;) {
    const cubes = load<u64>(batch, EXPOSED);
    const cell = load<i32>(batch, EXPOSED + 8) + <i32>ctz(cubes);
    // Moves to the next batch with its last cube, again without a branch.
    const rest = cubes & (cubes - 1);
    store<u64>(batch, rest, EXPOSED);
    batch += i32(rest === 0) * BATCH_BYTES;

    const index = rowStart(paddedRowOf(cell)) + (cell & 15);
    const front = index + step;
    if (load<u8>(stateAt(front), COVERED_FACES) & facingBack) continue;
    const state = stateAt(index);
    let template = load<u8>(state, IS_VARIED) ? firstTemplateAt(state, seed, cell) + face : face;
    if (drapes && inline.always(isDraped(index, front))) template += DRAPE_OFFSET;
    const ring = inline.always(closedCellsRound(front, face, right, up));
    store<i32>(at, cell | (template << TEMPLATE_SHIFT) | ((<i32>load<u8>(ring, FLIP)) << FLIP_SHIFT), CUBE_QUADS);
    store<i32>(at, state | ((<i32>load<u16>(ring << 1, OCCLUSION)) << CORNERS_SHIFT), CUBE_QUADS + 4);
    store<u64>(at, smooth ? inline.always(smoothLight(front, right, up, ring)) : flatLight(front), CUBE_QUADS + 8);
    at += QUAD_BYTES;
  }
  return at / QUAD_BYTES;
}
