import { TEXTURE_SIZE } from './texture';

const SQUARE = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{S}]/u;
/** With the gap, as wide as a Latin letter, so that a line of Cyrillic or Greek fits its sign as it does in Minecraft. */
const NARROW_TEXELS = 10;

/** How many texels, in the middle of its tile, a letter from the browser's fonts may fill. */
export function letterWidth(letter: string): number {
  return SQUARE.test(letter) ? TEXTURE_SIZE : NARROW_TEXELS;
}
