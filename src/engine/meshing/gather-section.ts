import { AIR } from '../blocks/states';
import { FULL_SKY } from '../../core/light-value';
import type { Section } from '../world/section';
import type { World } from '../world/world';
import { gatherLight } from './gather-light';
import { gatherStates } from './gather-states';
import { PARTS } from './padded-parts';
import { light, Note, notes } from './padded-section';
import { applySlice, type Slice } from './slice';
import { standInState } from '../blocks/state-registry';

const OPEN_SKY: Section = { palette: [AIR], indices: null, light: null, uniformLight: FULL_SKY };
/** Nobody can look up at the world's underside, so it needs no faces. */
const UNDERWORLD: Section = { palette: [standInState()], indices: null, light: null, uniformLight: 0 };

/** A column and the eight round it. */
interface Surroundings {
  x: number;
  z: number;
  minSection: number;
  /** Each one's sections, row by row from the north-west. One that is not loaded has none. */
  columns: Section[][];
}

export function surroundingsOf(world: World, x: number, z: number): Surroundings {
  const columns = [];
  for (let place = 0; place < 9; place++)
    columns.push(world.column(x + (place % 3) - 1, z + Math.floor(place / 3) - 1)?.sections ?? []);
  return { x, z, minSection: world.range.minSection, columns };
}

/** What `prefetchSections` reads goes here, or the compiler would drop the reads. */
const prefetched = new Int32Array(1);

/**
 * Reads the start of each section at those heights. Back to back, their cache misses overlap; while gathering, each
 * would be waited for alone.
 */
export function prefetchSections({ minSection, columns }: Surroundings, heights: number[]): void {
  for (const sections of columns) {
    for (const y of heights) {
      const section = sections[y - minSection] ?? OPEN_SKY;
      prefetched[0] ^= section.palette[0] ^ (section.indices?.[0] ?? 0) ^ (section.light?.[0] ?? 0);
    }
  }
}

/** Fills this thread's padded section. */
export function gatherSection({ x, z, minSection, columns }: Surroundings, y: number, slice?: Slice): void {
  const index = y - minSection;
  // Most neighbours of a section in the dark, or in full sky, match it, and this one fill then covers them.
  const baseLight = columns[4][index]?.uniformLight ?? FULL_SKY;
  light.fill(baseLight);
  let differences = 0;
  for (let level = 0; level < 3; level++) {
    for (let place = 0; place < 9; place++) {
      const section = index + level < 1 ? UNDERWORLD : (columns[place][index + level - 1] ?? OPEN_SKY);
      gatherStates(PARTS[level * 9 + place], section);
      differences |= gatherLight(PARTS[level * 9 + place], section, baseLight);
    }
  }
  notes[Note.seed] = ((x * 73 + y * 31 + z * 179) & 0xffff) << 12;
  notes[Note.unevenLight] = differences;
  if (slice) applySlice(slice, y);
}
