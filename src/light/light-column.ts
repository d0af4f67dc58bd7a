import { AIR } from '../blocks/states';
import { EMISSION, KNOWN_STATE } from '../blocks/state-tables';
import { SECTION_VOLUME } from '../core/coordinates';
import { Face } from '../core/faces';
import { IntQueue } from '../core/int-queue';
import { FULL_SKY, maxLight } from '../core/light-value';
import type { Column } from '../world/column';
import type { Section } from '../world/section';
import { passLight } from './rules';

const LAYER = 256;

// Scratch, for the part of the column that needs work, at `(height * 16 + z) * 16 + x`.
let states = new Uint16Array(0);
let light = new Uint16Array(0);
/** The lowest height that full sky light falls to, for each x and z. */
const skyFloor = new Int32Array(LAYER);
const queue = new IntQueue();

/** Lights a column as if nothing stood beside it. `LightEngine.joinColumn` adds what crosses its borders. */
export function lightColumn({ sections }: Column): void {
  // Block light can climb into one empty section, and no further.
  const highestFilled = sections.findLastIndex(({ palette, indices }) => indices !== null || palette[0] !== AIR);
  const workCount = Math.min(sections.length, highestFilled + 2);
  const volume = workCount * SECTION_VOLUME;
  if (states.length < volume) [states, light] = [new Uint16Array(volume), new Uint16Array(volume)];
  light.fill(0, 0, volume);

  for (let index = 0; index < workCount; index++) unpack(sections[index], index * SECTION_VOLUME);
  dropSkyLight(volume);
  queueSkyEdges();
  flood(volume);

  sections.forEach((section, index) => {
    const cells = index < workCount ? light.subarray(index * SECTION_VOLUME, (index + 1) * SECTION_VOLUME) : null;
    section.uniformLight = cells ? cells[0] : FULL_SKY;
    section.light = cells && !isUniform(cells) ? cells.slice() : null;
  });
}

function isUniform(cells: Uint16Array): boolean {
  for (let cell = 1; cell < cells.length; cell++) if (cells[cell] !== cells[0]) return false;
  return true;
}

function unpack({ palette: ids, indices }: Section, start: number): void {
  const palette = ids.map((id) => KNOWN_STATE[id]);
  if (indices) unpackIndices(palette, indices, states.subarray(start));
  else states.fill(palette[0], start, start + SECTION_VOLUME);

  if (!palette.some((state) => EMISSION[state])) return;
  for (let cell = start; cell < start + SECTION_VOLUME; cell++) {
    light[cell] = EMISSION[states[cell]];
    if (light[cell]) queue.push(cell);
  }
}

/** Four at a time, since a turn of the loop costs as much as a cell. */
function unpackIndices(palette: number[], indices: Uint8Array | Uint16Array, into: Uint16Array): void {
  for (let cell = 0; cell < SECTION_VOLUME; cell += 4) {
    into[cell] = palette[indices[cell]];
    into[cell + 1] = palette[indices[cell + 1]];
    into[cell + 2] = palette[indices[cell + 2]];
    into[cell + 3] = palette[indices[cell + 3]];
  }
}

function dropSkyLight(volume: number): void {
  for (let place = 0; place < LAYER; place++) {
    let cell = volume - LAYER + place;
    let above = AIR;
    while (cell >= 0 && passLight(FULL_SKY, above, states[cell], Face.down) === FULL_SKY) {
      light[cell] |= FULL_SKY;
      above = states[cell];
      cell -= LAYER;
    }
    skyFloor[place] = (cell >> 8) + 1;
    if (cell >= 0) reach(cell, FULL_SKY, above, Face.down);
  }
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
    for (let height = skyFloor[place]; height < highestBeside; height++) queue.push(height * LAYER + place);
  }
}

function flood(volume: number): void {
  while (!queue.isEmpty) {
    const cell = queue.shift();
    const source = light[cell];
    const from = states[cell];
    if ((cell & 15) > 0) reach(cell - 1, source, from, Face.west);
    if ((cell & 15) < 15) reach(cell + 1, source, from, Face.east);
    if ((cell & 240) > 0) reach(cell - 16, source, from, Face.north);
    if ((cell & 240) < 240) reach(cell + 16, source, from, Face.south);
    if (cell >= LAYER) reach(cell - LAYER, source, from, Face.down);
    if (cell < volume - LAYER) reach(cell + LAYER, source, from, Face.up);
  }
}

function reach(cell: number, source: number, from: number, face: number): void {
  const arriving = passLight(source, from, states[cell], face);
  if (arriving === 0) return;
  const merged = maxLight(light[cell], arriving);
  if (merged === light[cell]) return;
  light[cell] = merged;
  queue.push(cell);
}
