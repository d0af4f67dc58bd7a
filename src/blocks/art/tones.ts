import { TEXTURE_SIZE } from './texture';

/**
 * A drawing before it has colours: a tone for each texel, rows from the top. The tens pick one of the ramps that it
 * is later coloured with, and the units a step on that ramp, darkest first.
 */
export type Tones = readonly number[];

/** Rows of tones, of any size. */
export type Sprite = readonly (readonly number[])[];

export type Point = readonly [x: number, y: number];

export const CLEAR = -1;
export const TONES_PER_RAMP = 10;

/** A pixel map writes the first ramp as digits, the second in lower case and the third in upper case. */
const TONE_SYMBOLS = '0123456789abcdefghijABCDEFGHIJ';

export function wrap(coordinate: number): number {
  return coordinate & (TEXTURE_SIZE - 1);
}

export function grid(toneAt: (x: number, y: number) => number): number[] {
  const tones: number[] = [];
  for (let y = 0; y < TEXTURE_SIZE; y++) {
    for (let x = 0; x < TEXTURE_SIZE; x++) tones.push(toneAt(x, y));
  }
  return tones;
}

export function flat(tone: number): Tones {
  return new Array<number>(TEXTURE_SIZE * TEXTURE_SIZE).fill(tone);
}

/** Reads across the edges, so that whatever is derived from neighbours still tiles. */
export function at(tones: Tones, x: number, y: number): number {
  return tones[wrap(y) * TEXTURE_SIZE + wrap(x)];
}

/** Parses a pixel map. White space parts its rows, and a dot is clear. */
export function sprite(map: string): Sprite {
  const rows = map.trim().split(/\s+/);
  return rows.map((row) => {
    if (row.length !== rows[0].length) throw new Error(`Pixel map row "${row}" is not ${rows[0].length} wide`);
    return row.split('').map((symbol) => TONE_SYMBOLS.indexOf(symbol));
  });
}

/** Draws in place, wrapping round the edges. */
export function stamp(tones: number[], shape: Sprite, left: number, top: number): void {
  for (let y = 0; y < shape.length; y++) {
    for (let x = 0; x < shape[y].length; x++) {
      if (shape[y][x] !== CLEAR) tones[wrap(top + y) * TEXTURE_SIZE + wrap(left + x)] = shape[y][x];
    }
  }
}

/** A pixel map drawn on top of `base`. */
export function over(base: Tones, map: string, left = 0, top = 0): Tones {
  const tones = [...base];
  stamp(tones, sprite(map), left, top);
  return tones;
}

/** A pixel map repeated to fill the tile. */
export function tile(map: string): Tones {
  const rows = sprite(map);
  return grid((x, y) => rows[y % rows.length][x % rows[0].length]);
}

/** A pixel map centred on the bottom row of a clear tile. */
export function standing(map: string): Tones {
  const rows = sprite(map);
  const tones = [...flat(CLEAR)];
  stamp(tones, rows, (TEXTURE_SIZE - rows[0].length) >> 1, TEXTURE_SIZE - rows.length);
  return tones;
}

/** Moves a drawing on to the second ramp. */
export function onSecondRamp(tones: Tones): Tones {
  return tones.map((tone) => (tone === CLEAR ? CLEAR : tone + TONES_PER_RAMP));
}
