// Floods light outward from some cells, in `assembly/light.ts`. That can read only its own memory, so each section is
// copied to a page of it when light first comes near, and the light that changed is copied back at the end.
import { cellIndex, SECTION_VOLUME } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { lowestBit } from '../../core/math';
import { instantiate } from '../../core/webassembly';
import { perState } from '../blocks/state-registry';
import { DIMS_SKY_LIGHT, EMISSION, IS_OPAQUE, SHADING_QUARTERS } from '../blocks/state-tables';
import type { Section } from '../world/section';
import { FLOOD_CODE } from './flood-code';
import * as layout from './flood-layout';

interface Kernel {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  addSource(cell: number): void;
  addEmitters(page: number, place: number, emission: number): void;
  flood(): void;
  changedZones(page: number): number;
  hasUniformLight(page: number): number;
}

/** Where a flood may go. It is asked in sections' coordinates. */
export interface Sections {
  section(x: number, y: number, z: number): Section | undefined;
}

const TRAITS = perState<number>(
  ({ id }) =>
    SHADING_QUARTERS[id] | (IS_OPAQUE[id] && layout.OPAQUE_TRAIT) | (DIMS_SKY_LIGHT[id] && layout.DIMS_SKY_TRAIT),
);

/** A cell in each zone of `changedZones`. */
const ZONE_CELLS = Array.from({ length: 27 }, (_, zone) =>
  [1, 9, 3].map((step) => [0, 1, 15][Math.floor(zone / step) % 3]),
);

/**
 * The sections of the flood that is under way, in the order of their pages. A thread has one flood at a time. The first
 * page holds none, so that no section's address is 0.
 */
const opened: { section: Section; from: Sections; x: number; y: number; z: number }[] = [];
const pages = new Map<Section, number>();

const kernel = instantiate<Kernel>(FLOOD_CODE, {
  light: {
    openNeighbour(page: number, face: number): number {
      const { from, x, y, z } = opened[page / layout.PAGE_BYTES - 1];
      const step = FACE_NORMALS[face];
      return pageOf(from, x + step[0], y + step[1], z + step[2]);
    },
  },
});

function viewMemory(): { bytes: Uint8Array; shorts: Uint16Array; words: Int32Array } {
  const { buffer } = kernel.memory;
  return { bytes: new Uint8Array(buffer), shorts: new Uint16Array(buffer), words: new Int32Array(buffer) };
}

let memory = viewMemory();

function pageOf(from: Sections, x: number, y: number, z: number): number {
  const section = from.section(x, y, z);
  if (!section) return layout.NO_PAGE;
  return pages.get(section) ?? load(section, opened.push({ section, from, x, y, z }) * layout.PAGE_BYTES);
}

function load(section: Section, page: number): number {
  if (page >= memory.bytes.length) {
    kernel.memory.grow((page - memory.bytes.length) / layout.PAGE_BYTES + 1);
    memory = viewMemory();
  }
  const { bytes, shorts, words } = memory;
  const { palette, indices, light, uniformLight } = section;
  bytes.fill(0, page + layout.WAITING, page + layout.PALETTE);
  for (let place = 0; place < palette.length; place++)
    words[((page + layout.PALETTE) >> 2) + place] = TRAITS[palette[place]];
  bytes[page + layout.INDEX_BYTES] = indices?.BYTES_PER_ELEMENT ?? 0;
  if (indices instanceof Uint16Array) shorts.set(indices, (page + layout.INDICES) >> 1);
  else if (indices) bytes.set(indices, page + layout.INDICES);
  const start = (page + layout.LIGHT) >> 1;
  if (light) shorts.set(light, start);
  else shorts.fill(uniformLight, start, start + SECTION_VOLUME);
  pages.set(section, page);
  return page;
}

/** How many sections the flood holds so far. */
export function floodedSectionCount(): number {
  return opened.length;
}

/** The next `flood` starts from this cell too, with the light that it has. */
export function addSource(from: Sections, x: number, y: number, z: number): void {
  const page = pageOf(from, x >> 4, y >> 4, z >> 4);
  if (page !== layout.NO_PAGE) kernel.addSource(page + cellIndex(x, y, z));
}

/** The next `flood` starts from whatever gives light in this section too. The section must be dark. */
export function addEmitters(from: Sections, x: number, y: number, z: number): void {
  const palette = from.section(x, y, z)?.palette ?? [];
  for (let place = 0; place < palette.length; place++) {
    if (EMISSION[palette[place]]) kernel.addEmitters(pageOf(from, x, y, z), place, EMISSION[palette[place]]);
  }
}

/**
 * Spreads light from the sources as far as it goes. For the cells that changed, it tells of a few that lie in and touch
 * just the same sections.
 */
export function flood(onChanged?: (x: number, y: number, z: number) => void): void {
  kernel.flood();
  const { shorts } = memory;
  for (const { section, x, y, z } of opened) {
    const page = pages.get(section) as number;
    const zones = kernel.changedZones(page);
    if (zones === 0) continue;
    const start = (page + layout.LIGHT) >> 1;
    section.uniformLight = shorts[start];
    if (kernel.hasUniformLight(page)) section.light = null;
    else if (section.light) section.light.set(shorts.subarray(start, start + SECTION_VOLUME));
    else section.light = shorts.slice(start, start + SECTION_VOLUME);
    for (let left = zones; onChanged && left !== 0; left &= left - 1) {
      const cell = ZONE_CELLS[lowestBit(left)];
      onChanged(x * 16 + cell[0], y * 16 + cell[1], z * 16 + cell[2]);
    }
  }
  opened.length = 0;
  pages.clear();
}
