// Shades a face from the ring of cells round `front`, the padded cell that it looks into. `right` and `up` are the steps
// along the face. `src/engine/meshing/corner-shading.ts` draws the ring and makes the tables.
import { WHOLE_FACE_RIGHTS, WHOLE_FACE_UPS } from '../src/engine/meshing/padded-layout';
import {
  AVERAGING_FACTORS,
  CLOSED_AT,
  CORNER_LIGHTS,
  CUT_OFF_FROM,
  FLIP,
  LIGHT,
  LIGHT_GIVERS,
  OCCLUSION,
  STATE_LIMIT,
  stateAt,
} from './memory';

function closedAt(table: i32, index: i32): i32 {
  return load<u8>(table + stateAt(index), CLOSED_AT);
}

/** A bit for each cell of the ring that is closed to its centre. */
export function closedCellsRound(front: i32, face: i32, right: i32, up: i32): i32 {
  const table = face * STATE_LIMIT;
  return (
    load<u8>(table + stateAt(front), CUT_OFF_FROM) |
    (closedAt(table, front - up - right) & 1) |
    (closedAt(table, front - up) & 2) |
    (closedAt(table, front - up + right) & 4) |
    (closedAt(table, front + right) & 8) |
    (closedAt(table, front + up + right) & 16) |
    (closedAt(table, front + up) & 32) |
    (closedAt(table, front + up - right) & 64) |
    (closedAt(table, front - right) & 128)
  );
}

/** The ring's light, a lane for each cell, with 0 in those whose light does not count. */
function ringLight(front: i32, right: i32, up: i32, ring: i32): v128 {
  let cells = v128.load16_splat((front - up - right) << 1, LIGHT);
  cells = v128.load16_lane((front - up) << 1, cells, 1, LIGHT);
  cells = v128.load16_lane((front - up + right) << 1, cells, 2, LIGHT);
  cells = v128.load16_lane((front + right) << 1, cells, 3, LIGHT);
  cells = v128.load16_lane((front + up + right) << 1, cells, 4, LIGHT);
  cells = v128.load16_lane((front + up) << 1, cells, 5, LIGHT);
  cells = v128.load16_lane((front + up - right) << 1, cells, 6, LIGHT);
  cells = v128.load16_lane((front - right) << 1, cells, 7, LIGHT);
  return v128.and(cells, v128.load(ring << 4, LIGHT_GIVERS));
}

/** With a level in each byte: adds to each diagonal cell the centre and the edge cells on either side. */
function cornerSums(cells: v128, centre: v128): v128 {
  const before = v128.shuffle<u16>(cells, cells, 7, 0, 1, 2, 3, 4, 5, 6);
  const after = v128.shuffle<u16>(cells, cells, 1, 2, 3, 4, 5, 6, 7, 0);
  return i8x16.add(i8x16.add(cells, centre), i8x16.add(before, after));
}

function redAndBlue(lights: v128): v128 {
  return v128.and(lights, i8x16.splat(15));
}

function greenAndSky(lights: v128): v128 {
  return redAndBlue(i16x8.shr_u(lights, 4));
}

/** Multiplies each lane by its factor, which counts in 256ths, and rounds. */
function scale(sums: v128, factors: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.mul(sums, factors), i16x8.splat(128)), 8);
}

/** Four corners' packed light, each the average over its open cells. All sixteen levels are worked out at once. */
export function smoothLight(front: i32, right: i32, up: i32, ring: i32): u64 {
  const cells = ringLight(front, right, up, ring);
  const centre = v128.load16_splat(front << 1, LIGHT);
  // Lanes 0 to 3 get the corners' red and blue, and lanes 4 to 7 their green and sky.
  const redBlue = cornerSums(redAndBlue(cells), redAndBlue(centre));
  const greenSky = cornerSums(greenAndSky(cells), greenAndSky(centre));
  const sums = v128.shuffle<u16>(redBlue, greenSky, 0, 2, 4, 6, 8, 10, 12, 14);

  const factors = v128.load64_splat(ring << 3, AVERAGING_FACTORS);
  const low = scale(v128.and(sums, i16x8.splat(0xff)), factors);
  const high = scale(i16x8.shr_u(sums, 8), factors);
  const levels = v128.or(low, i16x8.shl(high, 8));
  return i64x2.extract_lane(levels, 0) | (i64x2.extract_lane(levels, 1) << 4);
}

/** One cell's light at all four corners. */
export function flatLight(index: i32): u64 {
  return load<u16>(index << 1, LIGHT) * <u64>0x0001000100010001;
}

/** Four bytes, a lane for each. */
function lanesOf(bytes: i32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(bytes)));
}

/**
 * Blends a face's four packed corners, of four 4-bit levels each, for four places on it, which count in quarters. The
 * levels are spread one to a byte, so each multiplication serves all four.
 */
function blendCorners(corners: u64, rights: v128, ups: v128): u64 {
  const packed = i32x4.extend_low_i16x8_u(i64x2.splat(corners));
  const levels = v128.and(v128.or(packed, i32x4.shl(packed, 12)), i8x16.splat(15));
  const lefts = i32x4.sub(i32x4.splat(4), rights);
  const bottom = i32x4.add(
    i32x4.mul(v128.shuffle<u32>(levels, levels, 0, 0, 0, 0), lefts),
    i32x4.mul(v128.shuffle<u32>(levels, levels, 1, 1, 1, 1), rights),
  );
  const top = i32x4.add(
    i32x4.mul(v128.shuffle<u32>(levels, levels, 3, 3, 3, 3), lefts),
    i32x4.mul(v128.shuffle<u32>(levels, levels, 2, 2, 2, 2), rights),
  );
  const sums = i32x4.add(i32x4.mul(bottom, i32x4.sub(i32x4.splat(4), ups)), i32x4.mul(top, ups));
  const blended = v128.and(i32x4.shr_u(i32x4.add(sums, i8x16.splat(8)), 4), i8x16.splat(15));
  const compact = v128.or(blended, i32x4.shr_u(blended, 12));
  return i64x2.extract_lane(v128.shuffle<u16>(compact, compact, 0, 2, 4, 6, 0, 2, 4, 6), 0);
}

/** The same for four corners of four bits each. */
function blendOcclusion(corners: u64, rights: v128, ups: v128): i32 {
  const apart = (corners | (corners << 12) | (corners << 24) | (corners << 36)) & 0x000f000f000f000f;
  const blended = blendCorners(apart, rights, ups);
  return (<i32>(blended | (blended >> 12) | (blended >> 24) | (blended >> 36))) & 0xffff;
}

/**
 * For faces that are not a cube's. `rights` and `ups` have a byte for each corner of the quad: where it lies on the whole
 * face, in quarters. Fills `CORNER_LIGHTS`, and returns the corners' occlusion, with their flip above it.
 */
export function shadeFace(front: i32, face: i32, right: i32, up: i32, smooth: bool, rights: i32, ups: i32): i32 {
  const ring = closedCellsRound(front, face, right, up);
  let lights = smooth ? smoothLight(front, right, up, ring) : flatLight(front);
  let occlusion: i32 = load<u16>(ring << 1, OCCLUSION);
  if (rights !== WHOLE_FACE_RIGHTS || ups !== WHOLE_FACE_UPS) {
    lights = blendCorners(lights, lanesOf(rights), lanesOf(ups));
    if (occlusion) occlusion = blendOcclusion(occlusion, lanesOf(rights), lanesOf(ups));
  }
  store<u64>(CORNER_LIGHTS, lights);
  return occlusion | ((<i32>load<u8>(ring, FLIP)) << 16);
}
