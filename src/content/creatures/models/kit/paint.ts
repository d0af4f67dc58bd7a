// Paints are functions of a texel's place on the animal, so a patch or a stripe carries on from one box to the next.
import { lerp } from '../../../../core/math';
import { hash3, toUnit } from '../../../../core/random';
import { shade } from '../../../blocks/painting/ink';

export type Side = 'front' | 'back' | 'side' | 'top' | 'bottom';

export interface Texel {
  /** Its middle, in pixels from the middle of the feet. */
  x: number;
  y: number;
  z: number;
  side: Side;
  /** From the face's top left. A side is seen with the nose to the right, and a top with the nose at the bottom. */
  column: number;
  row: number;
  /** How many rows lie under it on its face. */
  rowsBelow: number;
}

/** Gives red, green and blue, or null for a hole. */
export type Paint = (texel: Texel) => readonly number[] | null;

const HOLE: Paint = () => null;

const roll = (seed: number, x: number, y: number, z: number): number =>
  toUnit(hash3(seed, Math.floor(x), Math.floor(y), Math.floor(z)));

/** Where a texel lies in the plane of its face, in whole pixels: across it, and then down it or toward the tail. */
function planeOf({ x, y, z, side }: Texel): [number, number] {
  const isLevel = side === 'top' || side === 'bottom';
  return [Math.floor(side === 'side' ? z : x) + 64, 64 - Math.floor(isLevel ? z : y)];
}

/** Sunlight washes out the texture of a pale coat, so the brightest colours are dimmed, to about the albedo of wool. */
function albedo(hex: string, levels = 0): number[] {
  const brightest = Math.max(...shade(hex, 0));
  return shade(hex, levels * (1 + brightest / 400) - Math.max(0, brightest - 140) * 0.24);
}

/** One colour, in steps of `contrast` levels. Undersides and lower edges are a step darker, which rounds a box. */
function toned(hex: string, contrast: number, toneOf: (texel: Texel) => number): Paint {
  const tones = [-3, -2, -1, 0, 1, 2].map((step) => albedo(hex, step * contrast));
  return (texel) => {
    const isLow = texel.side === 'bottom' || (texel.side !== 'top' && texel.rowsBelow === 0 && texel.row > 2);
    return tones[3 + toneOf(texel) - Number(isLow)];
  };
}

export function plain(hex: string): Paint {
  const color = albedo(hex);
  return () => color;
}

/** Short hair, skin or cloth: flecks that are `length` pixels long. */
export function fur(hex: string, contrast = 6, length = 2): Paint {
  return toned(hex, contrast, (texel) => {
    const [across, down] = planeOf(texel);
    const chance = roll(1, across, down / length + roll(2, across, 0, 0), 0);
    return Number(chance > 0.76) - Number(chance < 0.24);
  });
}

/** Long hair, in strands. */
export const hair = (hex: string): Paint => fur(hex, 11, 4);

/** Repeats a tile of tones, in which 2 is the colour itself. Each course is set off by half, as bricks are. */
function tiled(hex: string, contrast: number, tile: string): Paint {
  const rows = tile.split(' ');
  const width = rows[0].length;
  return toned(hex, contrast, (texel) => {
    const [across, down] = planeOf(texel);
    const course = Math.floor(down / rows.length);
    const along = across + course * (width >> 1);
    const tone = Number(rows[down % rows.length][along % width]) - 2;
    return roll(3, across, down, 0) < 0.22 ? Math.trunc(tone / 2) : tone;
  });
}

export const fleece = (hex: string): Paint => tiled(hex, 9, '2332 2321 1210');
export const feathers = (hex: string): Paint => tiled(hex, 9, '323 121');
export const scales = (hex: string): Paint => tiled(hex, 7, '32 21');
export const weave = (hex: string): Paint => tiled(hex, 9, '3321');

/** `paint` where the test holds, and `base` elsewhere. */
export function where(test: (texel: Texel) => boolean, paint: Paint, base: Paint): Paint {
  return (texel) => (test(texel) ? paint : base)(texel);
}

/** Under a height, with a ragged edge. */
export function below(height: number, paint: Paint, base: Paint): Paint {
  return where(({ x, y, z }) => y < height + roll(4, x, 0, z) * 1.4 - 0.7, paint, base);
}

/** Blotches about `size` pixels across. A `threshold` of 0.5 covers half, and a higher one less. */
export function patches(seed: number, size: number, threshold: number, paint: Paint, base: Paint): Paint {
  const isInside = (texel: Texel): boolean => {
    const [x, y, z] = [texel.x / size + 64, texel.y / size + 64, texel.z / size + 64];
    const alongX = (up: number, on: number): number =>
      lerp(roll(seed, x, y + up, z + on), roll(seed, x + 1, y + up, z + on), x % 1);
    const alongY = (on: number): number => lerp(alongX(0, on), alongX(1, on), y % 1);
    return lerp(alongY(0), alongY(1), z % 1) > threshold;
  };
  return where(isInside, paint, base);
}

/** Single pixels, on this share of the surface. */
export function speckled(share: number, paint: Paint, base: Paint): Paint {
  return where(({ x, y, z }) => roll(5, x, y, z) < share, paint, base);
}

/** Rings a pixel wide, one in every `gap` along an axis. */
export function striped(axis: 'x' | 'y' | 'z', gap: number, paint: Paint, base: Paint): Paint {
  return where((texel) => Math.floor(texel[axis] + 64) % gap === 0, paint, base);
}

export const EYE = plain('1c1618');
const COMMON_INKS: Record<string, Paint> = { e: EYE, w: plain('f0f0ec'), _: HOLE };

/**
 * Pixel art over a base, as rows parted by spaces. A letter picks an ink: `e` is an eye, `w` its glint and `_` a hole.
 * Any other letter, and whatever lies past the drawing, shows the base.
 */
export function drawn(base: Paint, drawings: Partial<Record<Side, string>>, inks: Record<string, Paint> = {}): Paint {
  const rowsOf = new Map(Object.entries(drawings).map(([side, rows]) => [side, rows.split(' ')]));
  return (texel) => {
    const letter = rowsOf.get(texel.side)?.[texel.row]?.[texel.column] ?? '.';
    return (inks[letter] ?? COMMON_INKS[letter] ?? base)(texel);
  };
}
