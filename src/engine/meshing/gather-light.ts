import type { Section } from '../world/section';
import { asWords, fillPart, type Part } from './padded-parts';
import { PADDED_LAYER, PADDED_SIZE } from './padded-layout';
import { light } from './padded-section';

const lightPairs = asWords(light);

/** Fills a part's `light`, which is all `base` so far. Returns 0 if it still is. */
export function gatherLight(part: Part, { light: source, uniformLight }: Section, base: number): number {
  if (source) return part.isWide ? copyRows(part, asWords(source), base | (base << 16)) : copyEnds(part, source, base);
  if (uniformLight !== base) fillPart(part, uniformLight, light, lightPairs);
  return uniformLight ^ base;
}

function copyEnds({ from, to, height, depth }: Part, source: Uint16Array, base: number): number {
  let differences = 0;
  if (depth === 1) {
    for (let y = 0; y < height; y++) differences |= (light[to + y * PADDED_LAYER] = source[from + y * 256]) ^ base;
    return differences;
  }
  for (let line = 0; line < height * 16; line += 4) {
    const cell = from + line * 16;
    const at = to + (line >> 4) * PADDED_LAYER + (line & 15) * PADDED_SIZE;
    differences |=
      ((light[at] = source[cell]) ^ base) |
      ((light[at + PADDED_SIZE] = source[cell + 16]) ^ base) |
      ((light[at + 2 * PADDED_SIZE] = source[cell + 32]) ^ base) |
      ((light[at + 3 * PADDED_SIZE] = source[cell + 48]) ^ base);
  }
  return differences;
}

function copyRows(part: Part, pairs: Int32Array, basePair: number): number {
  const { height, depth } = part;
  let differences = 0;
  for (let y = 0; y < height; y++) {
    let to = (part.to + y * PADDED_LAYER) >> 1;
    for (let from = (part.from >> 1) + y * 128, end = from + depth * 8; from < end; from += 8, to += PADDED_SIZE >> 1)
      differences |= copyEight(pairs, from, to, basePair) | copyEight(pairs, from + 4, to + 4, basePair);
  }
  return differences;
}

function copyEight(pairs: Int32Array, from: number, to: number, basePair: number): number {
  return (
    ((lightPairs[to] = pairs[from]) ^ basePair) |
    ((lightPairs[to + 1] = pairs[from + 1]) ^ basePair) |
    ((lightPairs[to + 2] = pairs[from + 2]) ^ basePair) |
    ((lightPairs[to + 3] = pairs[from + 3]) ^ basePair)
  );
}
