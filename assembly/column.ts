// The generators' loops over all the blocks of the column being built. `npm run kernel` compiles this into
// `src/content/terrain/common/column-code.ts`.
import { toIntegers } from './integers';

// As in `src/content/terrain/common/levels.ts`.
const WORLD_HEIGHT = 320;
const CAVE_CEILING = 128;
const LAVA_CEILING = 25;

const LAYER_BYTES = 512;
const ROW_BYTES = 32;
const SECTION_BYTES = 16 * LAYER_BYTES;
/** As in `src/content/terrain/common/caves/carver.ts`: the steps to the next stack of points east, and south. */
const STACK_BYTES = (CAVE_CEILING / 4 + 1) * 8;
const STACK_ROW_BYTES = 6 * STACK_BYTES;
/** For each block column. */
const CARVED_BYTES = CAVE_CEILING / 8;

// `src/content/terrain/common/column-kernel.ts` describes these.
export const STATES = memory.data(WORLD_HEIGHT * LAYER_BYTES, 16);
export const INDICES = memory.data(4096, 16);
export const PALETTE = memory.data(4096 * 2, 16);
export const AIR_BITS = memory.data((WORLD_HEIGHT / 16) * LAYER_BYTES, 16);
export const LATTICE = memory.data(8 * STACK_ROW_BYTES, 16);
export const CARVED = memory.data(18 * 18 * CARVED_BYTES, 16);

/** By state: one more than its place in the palette being built. All zero between calls. */
const PLACES = memory.data(0x10000 * 2, 16);
/** The lowest y of a lens at each x of a row, and then the highest. */
const LENS_ROW = memory.data(2 * ROW_BYTES, 16);

/** Fills `PALETTE` and `INDICES`, and gives the palette's size. The indices are of no use if that is over 256. */
export function packSection(section: i32): i32 {
  let size = 0;
  for (let row = 0; row < 256; row++) {
    const from = section * SECTION_BYTES + row * ROW_BYTES;
    const western = v128.load(from, STATES);
    const eastern = v128.load(from, STATES + 16);
    let indices = i8x16.splat(0);
    // A row holds few states, and each is placed in all its cells at once.
    for (let left = 0xffff; left;) {
      const state = load<u16>(from + ctz(left) * 2, STATES);
      let place: i32 = load<u16>(<i32>state * 2, PLACES);
      if (!place) {
        store<u16>(size * 2, state, PALETTE);
        store<u16>(<i32>state * 2, (place = ++size), PLACES);
      }
      const states = i16x8.splat(state);
      const cells = i8x16.narrow_i16x8_s(i16x8.eq(western, states), i16x8.eq(eastern, states));
      indices = v128.or(indices, v128.and(cells, i8x16.splat(<i8>(place - 1))));
      left &= ~i8x16.bitmask(cells);
    }
    v128.store(row * 16, indices, INDICES);
  }
  for (let place = 0; place < size; place++) store<u16>(<i32>load<u16>(place * 2, PALETTE) * 2, 0, PLACES);
  return size;
}

/** Fills a section's part of `AIR_BITS`. */
export function findAir(section: i32): void {
  for (let cells = 0; cells < LAYER_BYTES; cells += 16) {
    let bits = i16x8.splat(0);
    for (let y = 15; y >= 0; y--) {
      const states = v128.load(section * SECTION_BYTES + y * LAYER_BYTES + cells, STATES);
      bits = i16x8.sub(i16x8.add(bits, bits), i16x8.eq(states, i16x8.splat(0)));
    }
    v128.store(section * LAYER_BYTES + cells, bits, AIR_BITS);
  }
}

/** Puts `rock` in place of the `stone` in a tilted ellipsoid, half as high as it is wide. Its centre is in local coordinates. */
export function drawLens(
  atX: f64,
  atY: f64,
  atZ: f64,
  radius: f64,
  tiltX: f64,
  tiltZ: f64,
  stone: i16,
  rock: i16,
): void {
  for (let z = 0; z < 16; z++) {
    const south = <f64>z - atZ;
    if (abs(south) >= radius) continue;
    let lowest = i32x4.splat(WORLD_HEIGHT);
    let highest = i32x4.splat(0);
    for (let x = 0; x < 16; x += 2) {
      const east = f64x2.sub(f64x2(x, x + 1), f64x2.splat(atX));
      const room = f64x2.sub(
        f64x2.sub(f64x2.splat(radius * radius), f64x2.mul(east, east)),
        f64x2.splat(south * south),
      );
      const isInside = f64x2.gt(room, f64x2.splat(0));
      const middle = f64x2.add(
        f64x2.add(f64x2.splat(atY), f64x2.mul(f64x2.splat(tiltX), east)),
        f64x2.splat(tiltZ * south),
      );
      const halfHeight = f64x2.mul(f64x2.sqrt(f64x2.abs(room)), f64x2.splat(0.5));
      const bottom = v128.bitselect(toIntegers(f64x2.ceil(f64x2.sub(middle, halfHeight))), lowest, isInside);
      const top = v128.and(toIntegers(f64x2.floor(f64x2.add(middle, halfHeight))), isInside);
      v128.store_lane<i32>(x * 2, v128.shuffle<i16>(bottom, bottom, 0, 4, 0, 4, 0, 4, 0, 4), 0, LENS_ROW);
      v128.store_lane<i32>(x * 2, v128.shuffle<i16>(top, top, 0, 4, 0, 4, 0, 4, 0, 4), 0, LENS_ROW + ROW_BYTES);
      lowest = i32x4.min_s(lowest, bottom);
      highest = i32x4.max_s(highest, top);
    }
    const last = max(i32x4.extract_lane(highest, 0), i32x4.extract_lane(highest, 2));
    for (let y = max(min(i32x4.extract_lane(lowest, 0), i32x4.extract_lane(lowest, 2)), 1); y <= last; y++) {
      const ys = i16x8.splat(<i16>y);
      for (let half = 0; half < ROW_BYTES; half += 16) {
        const at = y * LAYER_BYTES + z * ROW_BYTES + half;
        const states = v128.load(at, STATES);
        const isOutside = v128.or(
          i16x8.lt_s(ys, v128.load(half, LENS_ROW)),
          i16x8.gt_s(ys, v128.load(half, LENS_ROW + ROW_BYTES)),
        );
        const isRock = v128.andnot(i16x8.eq(states, i16x8.splat(stone)), isOutside);
        v128.store(at, v128.bitselect(i16x8.splat(rock), states, isRock), STATES);
      }
    }
  }
}

function lerp(from: v128, to: v128, amount: v128): v128 {
  return f64x2.add(from, f64x2.mul(f64x2.sub(to, from), amount));
}

/** Of two levels of the lattice. */
function bilinear(at: i32, acrossX: v128, acrossZ: v128): v128 {
  const northern = lerp(v128.load(at, LATTICE), v128.load(at, LATTICE + STACK_BYTES), acrossX);
  const south = at + STACK_ROW_BYTES;
  return lerp(northern, lerp(v128.load(south, LATTICE), v128.load(south, LATTICE + STACK_BYTES), acrossX), acrossZ);
}

/** The signs of two storeys' blocks at one height, as bits 0 and 4. */
function signs(density: v128): i32 {
  return (i64x2.bitmask(f64x2.lt(density, f64x2.splat(0))) * 9) & 17;
}

/** Sets a block column's bits in `CARVED`, from `firstWord` on, where the lattice is negative in any of `storeys`. */
export function markCaves(stack: i32, acrossX: f64, acrossZ: f64, storeys: i32, firstWord: i32): void {
  const eastward = f64x2.splat(acrossX);
  const southward = f64x2.splat(acrossZ);
  while (storeys) {
    // Two storeys make a byte.
    const storey = ctz(storeys) & ~1;
    const at = stack * STACK_BYTES + storey * 8;
    const below = bilinear(at, eastward, southward);
    const above = bilinear(at + 8, eastward, southward);
    const cells =
      signs(below) |
      (signs(lerp(below, above, f64x2.splat(0.25))) << 1) |
      (signs(lerp(below, above, f64x2.splat(0.5))) << 2) |
      (signs(lerp(below, above, f64x2.splat(0.75))) << 3);
    const wanted = (((storeys >> storey) & 3) * 9) & 17;
    store<u8>(firstWord * 4 + (storey >> 1), cells & (wanted * 15), CARVED);
    storeys &= ~(3 << storey);
  }
}

/** Empties the cells that are set in `CARVED`, or fills them with `lava` if they are deep. */
export function hollowCaves(lava: i16): void {
  for (let cells = 0; cells < 256; cells += 8) {
    for (let section = 0; section < CAVE_CEILING / 16; section++) {
      const first = (((cells >> 4) + 1) * 18 + (cells & 15) + 1) * CARVED_BYTES + section * 2;
      let bits = v128.load_splat<u16>(first, CARVED);
      bits = v128.load_lane<u16>(first, bits, 1, CARVED + CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 2, CARVED + 2 * CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 3, CARVED + 3 * CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 4, CARVED + 4 * CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 5, CARVED + 5 * CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 6, CARVED + 6 * CARVED_BYTES);
      bits = v128.load_lane<u16>(first, bits, 7, CARVED + 7 * CARVED_BYTES);
      if (!v128.any_true(bits)) continue;
      for (let y = section * 16 + 15; y >= section * 16; y--, bits = i16x8.add(bits, bits)) {
        const at = y * LAYER_BYTES + cells * 2;
        const filling = i16x8.splat(y < LAVA_CEILING ? lava : 0);
        v128.store(at, v128.bitselect(filling, v128.load(at, STATES), i16x8.shr_s(bits, 15)), STATES);
      }
    }
  }
}
