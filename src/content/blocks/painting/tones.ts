import { TEXTURE_SIZE } from '../../../engine/blocks/texture';

/**
 * A drawing before it has colours: a tone for each texel, rows from the top. The tens pick one of the ramps that it
 * is later coloured with, and the units a step on that ramp, darkest first.
 */
export type Tones = readonly number[];

/** Rows of tones, of any size. */
export type Sprite = readonly (readonly number[])[];

export const CLEAR = -1;
export const TONES_PER_RAMP = 10;

/** A pixel map writes the first ramp as digits, the second in lower case and the third in upper case. */
const TONE_SYMBOLS = '0123456789abcdefghijABCDEFGHIJ';

function wrap(coordinate: number): number {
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

function parseRow(row: string, width: number): number[] {
  if (row.length !== width) throw new Error(`Pixel map row "${row}" is not ${width} wide`);
  const tones: number[] = [];
  for (let x = 0; x < width; x++) tones.push(TONE_SYMBOLS.indexOf(row[x]));
  return tones;
}

/** Families of textures share their maps. */
const spritesByMap = new Map<string, Sprite>();

/** Parses a pixel map. White space parts its rows, and a dot is clear. */
export function sprite(map: string): Sprite {
  const known = spritesByMap.get(map);
  if (known) return known;
  const rows = map.trim().split(/\s+/);
  const parsed = rows.map((row) => parseRow(row, rows[0].length));
  spritesByMap.set(map, parsed);
  return parsed;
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
  const width = rows[0].length;
  const fillsTile = width === TEXTURE_SIZE && rows.length === TEXTURE_SIZE;
  return fillsTile ? ([] as number[]).concat(...rows) : grid((x, y) => rows[y % rows.length][x % width]);
}

/** A pixel map centred on the bottom row of a clear tile. */
export function standing(map: string): Tones {
  const rows = sprite(map);
  const tones = [...flat(CLEAR)];
  stamp(tones, rows, (TEXTURE_SIZE - rows[0].length) >> 1, TEXTURE_SIZE - rows.length);
  return tones;
}
