import { colorize, type Ramp, ramp } from '../../painting/ink';
import { type Texture, TEXTURE_SIZE } from '../../../../engine/blocks/texture';
import { at, CLEAR, flat, grid, over, sprite, standing, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A ramp, or the colours of one with no finish. */
export type Colors = Ramp | string;

export const BLANK = flat(CLEAR);
export const GREENERY = '2f5527 3f6e2d 548836 6fa344';

export function paint(tones: Tones, ...colors: Colors[]): Texture {
  return colorize(tones, ...colors.map((inks) => (typeof inks === 'string' ? ramp(inks) : inks)));
}

/** The recipe for a pixel map that stands on the bottom of its tile. */
export function sprig(map: string, ...colors: Colors[]): () => Texture {
  return () => paint(standing(map), ...colors);
}

/** A pixel map centred on the top row of a clear tile. */
export function hanging(map: string): Tones {
  return over(BLANK, map, (TEXTURE_SIZE - sprite(map)[0].length) >> 1, 0);
}

/** Draws a pixel map at each place, given as left, top, left, top and so on. */
export function strewn(base: Tones, map: string, ...places: number[]): Tones {
  let tones = base;
  for (let next = 0; next < places.length; next += 2) tones = over(tones, map, places[next], places[next + 1]);
  return tones;
}

export function clipped(tones: Tones, left: number, top: number, right: number, bottom: number): Tones {
  return grid((x, y) => (x >= left && x < right && y >= top && y < bottom ? at(tones, x, y) : CLEAR));
}

/** Wraps round the edges. */
export function shifted(tones: Tones, right: number, down: number): Tones {
  return grid((x, y) => at(tones, x - right, y - down));
}

export function upsideDown(tones: Tones): Tones {
  return grid((x, y) => at(tones, x, TEXTURE_SIZE - 1 - y));
}

/** `top` over `base`, which shows where `top` is clear. */
export function layered(base: Tones, top: Tones): Tones {
  return top.map((tone, texel) => (tone === CLEAR ? base[texel] : tone));
}

/** Recipes for `name_stage0`, `name_stage1` and so on. */
export function stages(name: string, count: number, paintStage: (stage: number) => Texture): Recipes {
  return Object.fromEntries(
    Array.from({ length: count }, (_, stage) => [`${name}_stage${stage}`, () => paintStage(stage)]),
  );
}

/** Cuts each column off at its own length, given in hexadecimal. */
export function ragged(tones: Tones, lengths: string): Tones {
  return grid((x, y) => (y < parseInt(lengths[x], 16) ? at(tones, x, y) : CLEAR));
}
