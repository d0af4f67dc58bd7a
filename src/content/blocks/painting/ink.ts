import type { Texture } from '../../../engine/blocks/texture';
import { CLEAR, type Tones, TONES_PER_RAMP } from './tones';

/** All that a texel holds beside its colour, each from 0 to 255. */
export interface Finish {
  alpha?: number;
  tint?: number;
  glow?: number;
  gloss?: number;
  metallic?: number;
}

export interface Ink extends Finish {
  rgb: readonly number[];
}

/** The inks of one material, darkest first. */
export type Ramp = readonly Ink[];

export const TINTED: Finish = { tint: 255 };
export const METAL: Finish = { gloss: 190, metallic: 255 };

/** The renderer treats colour as albedo, and no real surface is pure black or white. */
const DARKEST_CHANNEL = 20;
const BRIGHTEST_CHANNEL = 240;

/** How fast red, green and blue change along a derived ramp: shadows come out cooler and highlights warmer. */
const CHANNEL_SLOPES = [1.08, 1, 0.8];

function parseColor(hex: string): number[] {
  const value = parseInt(hex, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** A ramp from hex colours parted by spaces. The finish may differ from step to step. */
export function ramp(colors: string, finish: Finish | ((step: number) => Finish) = {}): Ramp {
  return colors.split(' ').map((hex, step) => ({
    rgb: parseColor(hex),
    ...(typeof finish === 'function' ? finish(step) : finish),
  }));
}

/** `hex`, lighter or darker by roughly that many levels, with its hue shifted. */
export function shade(hex: string, levels: number): number[] {
  return parseColor(hex).map((level, channel) => {
    const shifted = Math.round(level + levels * CHANNEL_SLOPES[channel] * (0.6 + level / 320));
    return Math.min(BRIGHTEST_CHANNEL, Math.max(DARKEST_CHANNEL, shifted));
  });
}

/** Five hue-shifted steps with `hex` in the middle. `contrast` is roughly the levels from one step to the next. */
export function rampAround(hex: string, contrast: number, finish: Finish = {}): Ramp {
  return [-2, -1, 0, 1, 2].map((step) => ({ rgb: shade(hex, step * contrast), ...finish }));
}

/** Four bytes in memory order on a little-endian machine. */
function pack(first: number, second: number, third: number, fourth: number): number {
  return first | (second << 8) | (third << 16) | (fourth << 24);
}

export function colorize(tones: Tones, ...ramps: Ramp[]): Texture {
  // One word for each ink, so that a texel costs two stores. Slot 0 is the clear ink.
  const colorWords = new Int32Array(1 + ramps.length * TONES_PER_RAMP);
  const surfaceWords = new Int32Array(colorWords.length);
  const addInk = (tone: number, { rgb, alpha = 255, tint = 0, glow = 0, gloss = 0, metallic = 0 }: Ink): void => {
    colorWords[tone - CLEAR] = pack(rgb[0], rgb[1], rgb[2], alpha);
    surfaceWords[tone - CLEAR] = pack(tint, glow, gloss, metallic);
  };
  // Clear texels carry the main material, so that filtering and mipmaps draw no dark or untinted fringe.
  addInk(CLEAR, { ...ramps[0][ramps[0].length >> 1], alpha: 0 });
  ramps.forEach((inks, index) => inks.forEach((ink, step) => addInk(index * TONES_PER_RAMP + step, ink)));
  return { color: lookUp(tones, colorWords), surface: lookUp(tones, surfaceWords) };
}

function lookUp(tones: Tones, words: Int32Array): Uint8Array {
  const texels = new Int32Array(tones.length);
  for (let texel = 0; texel < tones.length; texel++) texels[texel] = words[tones[texel] - CLEAR];
  return new Uint8Array(texels.buffer);
}
