// Sums octaves of Perlin noise, two at a time. WebAssembly rounds each operation as JavaScript does, on every engine.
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
} from '../src/core/octave-layout';

function scramble(value: i32): i32 {
  value = (value ^ (value >>> 16)) * 0x21f0aaad;
  value = (value ^ (value >>> 15)) * 0x735a2d97;
  return value ^ (value >>> 15);
}

/** As in `src/core/random.ts`. Calling out to that costs more than all the rest of a scattered sample. */
function hash2(seed: i32, x: i32, z: i32): i32 {
  return scramble(scramble(seed ^ (x * 0x27d4eb2f)) ^ (z * 0x165667b1));
}

/** Fills in the corners of the octave at this address, for a cell that it has moved to. */
function enterCell(octave: i32): void {
  const seed = <i32>load<f64>(octave, SEED);
  const cellU = <i32>load<f64>(octave, CELL_U);
  const cellV = <i32>load<f64>(octave, CELL_V);
  for (let corner = 0; corner < 4; corner++) {
    const gradient = (hash2(seed, cellU + (corner & 1), cellV + (corner >> 1)) & (GRADIENT_COUNT - 1)) * 16;
    const field = octave + corner * 2 * FIELD_BYTES;
    store<f64>(field, load<f64>(gradient), CORNERS);
    store<f64>(field, load<f64>(gradient, 8), CORNERS + FIELD_BYTES);
  }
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

/** As `quintic` in `src/core/noise-3d.ts`. */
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
    const moved = i64x2.bitmask(
      v128.or(f64x2.ne(cellU, v128.load(pair, CELL_U)), f64x2.ne(cellV, v128.load(pair, CELL_V))),
    );
    if (moved) {
      v128.store(pair, cellU, CELL_U);
      v128.store(pair, cellV, CELL_V);
      if (moved & 1) enterCell(pair);
      if (moved & 2) enterCell(pair + 8);
    }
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
