// Perlin noise: octaves in the plane, two at a time, and one in space.
// WebAssembly rounds each operation as JavaScript does, on every engine.
// `npm run kernel` compiles this into `src/core/noise-code.ts`.
import {
  AMPLITUDE,
  CELL_U,
  CELL_V,
  CORNERS,
  COSINE,
  FIELD_BYTES,
  GRADIENT_COUNT,
  PAIR_BYTES,
  SEED,
  SHIFT_U,
  SHIFT_V,
  SINE,
  SPACE_GRADIENTS,
} from '../src/core/octave-layout';
import { toIntegers } from './integers';

function scramble(values: v128): v128 {
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 16)), i32x4.splat(0x21f0aaad));
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 15)), i32x4.splat(0x735a2d97));
  return v128.xor(values, i32x4.shr_u(values, 15));
}

/** One of the two numbers that `toIntegers` gave, four times. */
function repeated(integers: v128, which: i32): v128 {
  return which ? v128.shuffle<i32>(integers, integers, 2, 2, 2, 2) : v128.shuffle<i32>(integers, integers, 0, 0, 0, 0);
}

/** Four corners' coordinates along one axis, spread as `hash2` and `hash3` in `src/core/random.ts` spread them. */
function spread(cells: v128, offsets: v128, factor: i32): v128 {
  return i32x4.mul(i32x4.add(cells, offsets), i32x4.splat(factor));
}

/** The first step of those hashes, for corners that lie west and east by turns. */
function hashAlongX(seeds: v128, cellsX: v128): v128 {
  return inline.always(scramble(v128.xor(seeds, spread(cellsX, i32x4(0, 1, 0, 1), 0x27d4eb2f))));
}

/** The last step, which gives the address of each corner's gradient. */
function gradientsOf(hashes: v128, cellsZ: v128, offsets: v128, gradientBytes: i32): v128 {
  const gradients = v128.and(
    inline.always(scramble(v128.xor(hashes, spread(cellsZ, offsets, 0x165667b1)))),
    i32x4.splat(GRADIENT_COUNT - 1),
  );
  return i32x4.mul(gradients, i32x4.splat(gradientBytes));
}

/** The gradients at the corners of the cell that one octave of a pair is in. */
function cornersOf(seeds: v128, cellsU: v128, cellsV: v128, octave: i32): v128 {
  const hashes = inline.always(hashAlongX(repeated(seeds, octave), repeated(cellsU, octave)));
  return inline.always(gradientsOf(hashes, repeated(cellsV, octave), i32x4(0, 0, 1, 1), 16));
}

/** `first` and `second` are the addresses of the two octaves' gradients. */
function setCorner(pair: i32, corner: i32, first: i32, second: i32): void {
  const field = pair + corner * 2 * FIELD_BYTES;
  v128.store(field, v128.shuffle<f64>(v128.load(first), v128.load(second), 0, 2), CORNERS);
  v128.store(field, v128.shuffle<f64>(v128.load(first), v128.load(second), 1, 3), CORNERS + FIELD_BYTES);
}

/** Fills in the corners of both octaves when either has moved, which takes no longer than asking which. */
function enterCells(pair: i32, cellU: v128, cellV: v128): void {
  v128.store(pair, cellU, CELL_U);
  v128.store(pair, cellV, CELL_V);
  const seeds = toIntegers(v128.load(pair, SEED));
  const first = inline.always(cornersOf(seeds, toIntegers(cellU), toIntegers(cellV), 0));
  const second = inline.always(cornersOf(seeds, toIntegers(cellU), toIntegers(cellV), 1));
  inline.always(setCorner(pair, 0, i32x4.extract_lane(first, 0), i32x4.extract_lane(second, 0)));
  inline.always(setCorner(pair, 1, i32x4.extract_lane(first, 1), i32x4.extract_lane(second, 1)));
  inline.always(setCorner(pair, 2, i32x4.extract_lane(first, 2), i32x4.extract_lane(second, 2)));
  inline.always(setCorner(pair, 3, i32x4.extract_lane(first, 3), i32x4.extract_lane(second, 3)));
}

function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

/** The falloff 6t⁵ − 15t⁴ + 10t³, whose first and second derivatives vanish at both ends. */
function quintic(t: v128): v128 {
  return mul(mul(mul(t, t), t), add(mul(t, sub(mul(t, f64x2.splat(6)), f64x2.splat(15))), f64x2.splat(10)));
}

/** A corner's gradient, times the way from that corner to the sample. */
function ramp(pair: i32, corner: i32, u: v128, v: v128): v128 {
  const gradient = pair + corner * 2 * FIELD_BYTES;
  return add(mul(v128.load(gradient, CORNERS), u), mul(v128.load(gradient, CORNERS + FIELD_BYTES), v));
}

/** Of the pairs from address `first` up to `end`. */
export function sumOctaves(first: i32, end: i32, x: f64, z: f64): f64 {
  const xs = f64x2.splat(x);
  const zs = f64x2.splat(z);
  const one = f64x2.splat(1);
  let sum: f64 = 0;
  for (let pair = first; pair < end; pair += PAIR_BYTES) {
    const cosine = v128.load(pair, COSINE);
    const sine = v128.load(pair, SINE);
    const turnedU = add(sub(mul(xs, cosine), mul(zs, sine)), v128.load(pair, SHIFT_U));
    const turnedV = add(add(mul(xs, sine), mul(zs, cosine)), v128.load(pair, SHIFT_V));
    const cellU = f64x2.floor(turnedU);
    const cellV = f64x2.floor(turnedV);
    const moved = v128.or(f64x2.ne(cellU, v128.load(pair, CELL_U)), f64x2.ne(cellV, v128.load(pair, CELL_V)));
    if (v128.any_true(moved)) enterCells(pair, cellU, cellV);
    const u = sub(turnedU, cellU);
    const v = sub(turnedV, cellV);
    const east = quintic(u);
    const west = sub(one, east);
    const near = add(mul(ramp(pair, 0, u, v), west), mul(ramp(pair, 1, sub(u, one), v), east));
    const far = add(mul(ramp(pair, 2, u, sub(v, one)), west), mul(ramp(pair, 3, sub(u, one), sub(v, one)), east));
    const values = mul(add(near, mul(sub(far, near), quintic(v))), v128.load(pair, AMPLITUDE));
    sum = sum + f64x2.extract_lane(values, 0) + f64x2.extract_lane(values, 1);
  }
  return sum;
}

/** The ramps of the two gradients in space at these addresses. */
function ramps(first: i32, second: i32, u: v128, v: v128, w: v128): v128 {
  const firstXY = v128.load(first, SPACE_GRADIENTS);
  const secondXY = v128.load(second, SPACE_GRADIENTS);
  const z = v128.load_lane<f64>(second, v128.load_zero<f64>(first, SPACE_GRADIENTS + 16), 1, SPACE_GRADIENTS + 16);
  const x = v128.shuffle<f64>(firstXY, secondXY, 0, 2);
  return add(add(mul(x, u), mul(v128.shuffle<f64>(firstXY, secondXY, 1, 3), v)), mul(z, w));
}

/** Of a cell's north or south face: the surflets along its lower edge and its upper, with only their falloff in x. */
function edges(corners: v128, u: v128, v: v128, w: v128, fadeX: v128): v128 {
  const one = f64x2.splat(1);
  const west = inline.always(ramps(i32x4.extract_lane(corners, 0), i32x4.extract_lane(corners, 2), u, v, w));
  const east = inline.always(ramps(i32x4.extract_lane(corners, 1), i32x4.extract_lane(corners, 3), sub(u, one), v, w));
  return add(mul(west, sub(one, fadeX)), mul(east, fadeX));
}

/** The sum of eight surflets: each corner's gradient ramp under a quintic falloff. */
export function perlin3(seed: i32, x: f64, y: f64, z: f64): f64 {
  const one = f64x2.splat(1);
  const cellX = f64x2.floor(f64x2.splat(x));
  const cellY = f64x2.floor(f64x2.splat(y));
  const cellZ = f64x2.floor(f64x2.splat(z));
  const u = sub(f64x2.splat(x), cellX);
  const v = sub(f64x2.splat(y), cellY);
  const w = sub(f64x2.splat(z), cellZ);
  const hashes = v128.xor(
    inline.always(hashAlongX(i32x4.splat(seed), repeated(toIntegers(cellX), 0))),
    spread(repeated(toIntegers(cellY), 0), i32x4(0, 0, 1, 1), 0x3c6ef373),
  );
  const cellsZ = repeated(toIntegers(cellZ), 0);
  const northern = inline.always(gradientsOf(hashes, cellsZ, i32x4.splat(0), 24));
  const southern = inline.always(gradientsOf(hashes, cellsZ, i32x4.splat(1), 24));
  const vs = sub(v, f64x2(0, 1));
  const fadeX = inline.always(quintic(u));
  const fadeY = inline.always(quintic(v));
  const fadeZ = inline.always(quintic(w));
  const fadesY = v128.shuffle<f64>(sub(one, fadeY), fadeY, 0, 2);
  const north = mul(mul(inline.always(edges(northern, u, vs, w, fadeX)), fadesY), sub(one, fadeZ));
  const south = mul(mul(inline.always(edges(southern, u, vs, sub(w, one), fadeX)), fadesY), fadeZ);
  return (
    f64x2.extract_lane(north, 0) +
    f64x2.extract_lane(north, 1) +
    f64x2.extract_lane(south, 0) +
    f64x2.extract_lane(south, 1)
  );
}
