import { AIR } from '../blocks/states';
import { EMISSION, IS_OPAQUE, KNOWN_STATE } from '../blocks/state-tables';
import { SECTION_VOLUME } from '../../core/coordinates';
import { Face } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import { fadeLight, FULL_SKY, isAnyBrighter, maxLight } from '../../core/light-value';
import type { Column } from '../world/column';
import type { PalettedBlocks } from '../world/paletted-blocks';
import type { Section } from '../world/section';
import { passLight } from './rules';

const LAYER = 256;

// Scratch, at `(height * 16 + z) * 16 + x`. Most sections are dark or open sky throughout, so one is opened, which
// fills in its part of these, only when light that varies reaches it.
let states = new Uint16Array(0);
let light = new Uint16Array(0);
let isQueued = new Uint8Array(0);
let isOpen = new Uint8Array(0);
/** The lowest height that full sky light falls to, for each x and z. */
const skyFloor = new Int32Array(LAYER);
const queue = new IntQueue();

/** Lights a column as if nothing stood beside it. `LightEngine.joinColumn` adds what crosses its borders. */
export function lightColumn({ sections }: Column): void {
  const filledCount = sections.findLastIndex(({ palette, indices }) => indices !== null || palette[0] !== AIR) + 1;
  // Block light can climb into one empty section, and no further.
  const volume = Math.min(sections.length, filledCount + 1) * SECTION_VOLUME;
  if (states.length < volume) {
    [states, light] = [new Uint16Array(volume), new Uint16Array(volume)];
    [isQueued, isOpen] = [new Uint8Array(volume), new Uint8Array(volume >> 12)];
  }
  isOpen.fill(0);

  sections.forEach((section, index) => {
    section.light = null;
    section.uniformLight = index < filledCount ? 0 : FULL_SKY;
    if (!section.palette.some((state) => EMISSION[state])) return;
    open(sections, index);
    queueEmitters(index * SECTION_VOLUME);
  });
  if (filledCount > 0) dropSkyLight(sections, filledCount * 16);
  flood(sections, volume);

  sections.forEach((section, index) => {
    if (!isOpen[index]) return;
    const cells = light.subarray(index * SECTION_VOLUME, (index + 1) * SECTION_VOLUME);
    section.uniformLight = cells[0];
    if (!isUniform(cells)) section.light = cells.slice();
  });
}

function isUniform(cells: Uint16Array): boolean {
  for (let cell = 1; cell < cells.length; cell++) if (cells[cell] !== cells[0]) return false;
  return true;
}

function open(sections: Section[], index: number): void {
  const start = index * SECTION_VOLUME;
  isOpen[index] = 1;
  light.fill(sections[index].uniformLight, start, start + SECTION_VOLUME);
  unpack(sections[index], states.subarray(start, start + SECTION_VOLUME));
}

function unpack({ palette: ids, indices }: PalettedBlocks, into: Uint16Array): void {
  const palette = ids.map((id) => KNOWN_STATE[id]);
  if (!indices) return void into.fill(palette[0]);
  // Four at a time, since a turn of the loop costs as much as a cell.
  for (let cell = 0; cell < SECTION_VOLUME; cell += 4) {
    into[cell] = palette[indices[cell]];
    into[cell + 1] = palette[indices[cell + 1]];
    into[cell + 2] = palette[indices[cell + 2]];
    into[cell + 3] = palette[indices[cell + 3]];
  }
}

function queueEmitters(start: number): void {
  const [cellStates, cellLight] = [states, light];
  for (let cell = start; cell < start + SECTION_VOLUME; cell++) {
    const emission = EMISSION[cellStates[cell]];
    if (emission === 0) continue;
    cellLight[cell] = emission;
    enqueue(cell);
  }
}

/** Lets full sky light fall from `top`, above which there is only air. */
function dropSkyLight(sections: Section[], top: number): void {
  const [cellStates, cellLight] = [states, light];
  for (let place = 0; place < LAYER; place++) {
    let cell = (top - 1) * LAYER + place;
    for (let above = AIR; cell >= 0; cell -= LAYER) {
      if (!isOpen[cell >> 12]) open(sections, cell >> 12);
      const state = cellStates[cell];
      if ((state !== AIR || above !== AIR) && passLight(FULL_SKY, above, state, Face.down) !== FULL_SKY) {
        reach(cell, FULL_SKY, above, Face.down);
        break;
      }
      cellLight[cell] |= FULL_SKY;
      above = state;
    }
    skyFloor[place] = (cell >> 8) + 1;
  }
  queueSkyEdges();
}

/** Full sky light has anywhere to go only where the sky beside it stops higher up. */
function queueSkyEdges(): void {
  for (let place = 0; place < LAYER; place++) {
    const x = place & 15;
    const highestBeside = Math.max(
      x > 0 ? skyFloor[place - 1] : 0,
      x < 15 ? skyFloor[place + 1] : 0,
      place >= 16 ? skyFloor[place - 16] : 0,
      place < 240 ? skyFloor[place + 16] : 0,
    );
    for (let height = skyFloor[place]; height < highestBeside; height++) enqueue(height * LAYER + place);
  }
}

function flood(sections: Section[], volume: number): void {
  const [cellStates, cellLight] = [states, light];
  // A quick test, since most neighbours are rock, or as bright already. Full sky light has already fallen.
  const mayBrighten = (cell: number, faded: number): boolean =>
    isAnyBrighter(faded, cellLight[cell]) && IS_OPAQUE[cellStates[cell]] === 0;
  while (!queue.isEmpty) {
    const cell = queue.shift();
    const source = cellLight[cell];
    const faded = fadeLight(source);
    isQueued[cell] = 0;
    if (faded === 0) continue;
    const from = cellStates[cell];
    const below = cell - LAYER;
    const above = cell + LAYER;
    if (below >= 0 && !isOpen[below >> 12]) open(sections, below >> 12);
    if (above < volume && !isOpen[above >> 12]) open(sections, above >> 12);
    if ((cell & 15) > 0 && mayBrighten(cell - 1, faded)) reach(cell - 1, source, from, Face.west);
    if ((cell & 15) < 15 && mayBrighten(cell + 1, faded)) reach(cell + 1, source, from, Face.east);
    if ((cell & 240) > 0 && mayBrighten(cell - 16, faded)) reach(cell - 16, source, from, Face.north);
    if ((cell & 240) < 240 && mayBrighten(cell + 16, faded)) reach(cell + 16, source, from, Face.south);
    if (below >= 0 && mayBrighten(below, faded)) reach(below, source, from, Face.down);
    if (above < volume && mayBrighten(above, faded)) reach(above, source, from, Face.up);
  }
}

function reach(cell: number, source: number, from: number, face: number): void {
  const merged = maxLight(light[cell], passLight(source, from, states[cell], face));
  if (merged === light[cell]) return;
  light[cell] = merged;
  enqueue(cell);
}

function enqueue(cell: number): void {
  if (isQueued[cell] === 0) queue.push(cell);
  isQueued[cell] = 1;
}
