import { AIR } from '../blocks/states';
import { FULL_SKY, maxLight, packLight } from '../../core/light-value';
import { PADDED_LAYER, PADDED_SIZE } from './padded-layout';
import { light, Note, notes, paddedIndex, paddedRow, rows, states } from './padded-section';

/** The lowest and highest layers that are shown. */
export interface Slice {
  minY: number;
  maxY: number;
}

/** Rooms whose roofs are cut away get this, in place of the daylight that the world does not know of. */
const OPENED_LIGHT = packLight(14, 0, 0, 0);

export function isSliced({ minY, maxY }: Slice, sectionY: number): boolean {
  return sectionY * 16 - 1 < minY || sectionY * 16 + 16 > maxY;
}

/** Cuts this thread's padded section. */
export function applySlice({ minY, maxY }: Slice, sectionY: number): void {
  if (maxY < Infinity)
    for (let cell = 0; cell < light.length; cell++) light[cell] = maxLight(light[cell], OPENED_LIGHT);
  for (let layer = -1; layer <= 16; layer++) {
    const y = sectionY * 16 + layer;
    if (y >= minY && y <= maxY) continue;
    const start = paddedIndex(-1, layer, -1);
    states.fill(AIR, start, start + PADDED_LAYER);
    light.fill(FULL_SKY, start, start + PADDED_LAYER);
    rows.fill(0, paddedRow(layer, -1), paddedRow(layer, -1) + PADDED_SIZE);
    notes[Note.unevenLight] = 1;
  }
}
