// A cell's light is four levels from 0 to 15 in 16 bits:
//
//   15    12 11     8 7      4 3      0
//   |  sky  |  blue  |  green |   red  |
//
// The functions here work on all four at once. To leave room for carries they first "spread" the levels, one to a
// byte of a 32-bit number.

export interface LightLevels {
  sky: number;
  r: number;
  g: number;
  b: number;
}

export const MAX_LIGHT = 15;
export const SKY_SHIFT = 12;
export const FULL_SKY = MAX_LIGHT << SKY_SHIFT;

const SPREAD_LEVELS = 0x0f0f0f0f;
const SPREAD_ONES = 0x01010101;
const SPREAD_CARRIES = 0x10101010;

export function packLight(sky: number, r: number, g: number, b: number): number {
  return (sky << SKY_SHIFT) | (b << 8) | (g << 4) | r;
}

export function unpackLight(light: number): LightLevels {
  return { sky: light >> SKY_SHIFT, r: light & 15, g: (light >> 4) & 15, b: (light >> 8) & 15 };
}

function spreadLight(light: number): number {
  return (light | (light << 12)) & SPREAD_LEVELS;
}

function compactLight(spread: number): number {
  return (spread | (spread >>> 12)) & 0xffff;
}

/** One level less in every channel that has any. */
export function fadeLight(light: number): number {
  return light - ((light | (light >> 1) | (light >> 2) | (light >> 3)) & 0x1111);
}

/** A carry in each spread channel where `a` is brighter than `b`. */
function carriesOver(a: number, b: number): number {
  return ((spreadLight(a) | SPREAD_CARRIES) - spreadLight(b) - SPREAD_ONES) & SPREAD_CARRIES;
}

/** A mask that is all ones in each channel where `a` is brighter than `b`. */
export function brighterChannels(a: number, b: number): number {
  const carries = carriesOver(a, b);
  return compactLight(carries - (carries >> 4));
}

export function maxLight(a: number, b: number): number {
  return b ^ ((a ^ b) & brighterChannels(a, b));
}
