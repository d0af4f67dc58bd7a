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

function scramble(values: v128): v128 {
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 16)), i32x4.splat(0x21f0aaad));
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 15)), i32x4.splat(0x735a2d97));
  return v128.xor(values, i32x4.shr_u(values, 15));
}

/** Four corners' coordinates along one axis, spread as `hash2` and `hash3` in `src/core/random.ts` spread them. */
function spread(cell: i32, offsets: v128, factor: i32): v128 {
  return i32x4.mul(i32x4.add(i32x4.splat(cell), offsets), i32x4.splat(factor));
}

/** The first step of those hashes, for corners that lie west and east by turns. */
function hashAlongX(seed: i32, cellX: i32): v128 {
  return scramble(v128.xor(i32x4.splat(seed), spread(cellX, i32x4(0, 1, 0, 1), 0x27d4eb2f)));
}

/** The last step, which picks each corner's gradient. */
function gradientsOf(hashes: v128, cellZ: i32, offsets: v128, gradientBytes: i32): v128 {
  const gradients = v128.and(
    scramble(v128.xor(hashes, spread(cellZ, offsets, 0x165667b1))),
    i32x4.splat(GRADIENT_COUNT - 1),
  );
  return i32x4.mul(gradients, i32x4.splat(gradientBytes));
}

function setCorner(octave: i32, corner: i32, gradient: i32): void {
  const field = octave + corner * 2 * FIELD_BYTES;
  store<f64>(field, load<f64>(gradient), CORNERS);
  store<f64>(field, load<f64>(gradient, 8), CORNERS + FIELD_BYTES);
}

/** Fills in the corners of the octave at this address, for a cell that it has moved to. */
function enterCell(octave: i32): void {
  const hashes = hashAlongX(<i32>load<f64>(octave, SEED), <i32>load<f64>(octave, CELL_U));
  const gradients = gradientsOf(hashes, <i32>load<f64>(octave, CELL_V), i32x4(0, 0, 1, 1), 16);
  setCorner(octave, 0, i32x4.extract_lane(gradients, 0));
  setCorner(octave, 1, i32x4.extract_lane(gradients, 1));
  setCorner(octave, 2, i32x4.extract_lane(gradients, 2));
  setCorner(octave, 3, i32x4.extract_lane(gradients, 3));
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

/** One axis of two gradients in space. */
function twoAt(first: i32, second: i32, axis: i32): v128 {
  return f64x2(load<f64>(first + axis * 8, SPACE_GRADIENTS), load<f64>(second + axis * 8, SPACE_GRADIENTS));
}

/** The sum of the two surflets at the ends of an edge along x, but for the falloff in y and z that they share. */
function edge(west: i32, east: i32, us: v128, v: f64, w: f64, fades: v128): f64 {
  const level = add(mul(twoAt(west, east, 0), us), mul(twoAt(west, east, 1), f64x2.splat(v)));
  const ends = mul(add(level, mul(twoAt(west, east, 2), f64x2.splat(w))), fades);
  return f64x2.extract_lane(ends, 0) + f64x2.extract_lane(ends, 1);
}

/** The sum of eight surflets: each corner's gradient ramp under a quintic falloff. */
export function perlin3(seed: i32, x: f64, y: f64, z: f64): f64 {
  const u = x - floor(x);
  const v = y - floor(y);
  const w = z - floor(z);
  const hashes = v128.xor(hashAlongX(seed, <i32>floor(x)), spread(<i32>floor(y), i32x4(0, 0, 1, 1), 0x3c6ef373));
  const fadeX = f64x2.extract_lane(quintic(f64x2.splat(u)), 0);
  const fadesYZ = quintic(f64x2(v, w));
  const fadeY = f64x2.extract_lane(fadesYZ, 0);
  const us = f64x2(u, u - 1);
  const fades = f64x2(1 - fadeX, fadeX);
  let sum: f64 = 0;
  for (let side = 0; side < 2; side++) {
    const corners = gradientsOf(hashes, <i32>floor(z), i32x4.splat(side), 24);
    const fadeZ = side ? f64x2.extract_lane(fadesYZ, 1) : 1 - f64x2.extract_lane(fadesYZ, 1);
    const lower = edge(i32x4.extract_lane(corners, 0), i32x4.extract_lane(corners, 1), us, v, w - side, fades);
    const upper = edge(i32x4.extract_lane(corners, 2), i32x4.extract_lane(corners, 3), us, v - 1, w - side, fades);
    sum = sum + lower * (1 - fadeY) * fadeZ + upper * fadeY * fadeZ;
  }
  return sum;
}
