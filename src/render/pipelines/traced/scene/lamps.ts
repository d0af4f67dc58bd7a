// The lamps of a traced scene, and for each section a table to pick one from.
import type { Vec3 } from '../../../../core/coordinates';
import { MAX_LIGHT, unpackLight } from '../../../../core/light-value';
import { clamp, lerp } from '../../../../core/math';
import { BAKED_STATES } from '../../../../engine/blocks/baked-states';
import { EMISSION } from '../../../../engine/blocks/state-tables';
import type { FloatTable } from '../../../entities/float-table';
import { writeRecord } from '../../../gl/float-record';
import type { BrickGrid } from './brick-grid';
import { LAMP_REACH_BLOCKS, LAMP_SLOT, TRACED_LAMP } from './layout';
import type { WordList } from './word-list';

/** Past this many, the farthest glow but light nothing. Each takes about 400 bytes. */
export const MOST_LAMPS = 200_000;
const FLAME_SIZE = 0.15;
/** A flame is this far up its block's model. */
const FLAME_HEIGHT = 0.8;
/** In choosing a lamp for a section, none counts as nearer to it than this. */
const NEAREST_BLOCKS = 4;
const MOST_COPIES = (1 << LAMP_SLOT.copies.bits) - 1;
const REACH_SECTIONS = Math.ceil(LAMP_REACH_BLOCKS / 16);

interface Lamp {
  /** From the grid's corner. */
  middle: Vec3;
  power: number;
  texel: number;
}

/** Where in its cell a block's light comes from: all of a whole block, and otherwise a small flame. */
export function sourceOf(state: number): { middle: Vec3; size: number } {
  const places = BAKED_STATES[state].variants[0].quads.flatMap(({ corners }) =>
    corners.map(({ position }) => position),
  );
  const spans = [0, 1, 2].map((axis) => {
    const along = places.map((place) => clamp(place[axis], 0, 1));
    return [Math.min(...along), Math.max(...along)];
  });
  if (spans.every(([least, most]) => least === 0 && most === 1) || places.length === 0)
    return { middle: [0.5, 0.5, 0.5], size: 0.99 };
  const middle = spans.map(([least, most], axis) =>
    clamp(lerp(least, most, axis === 1 ? FLAME_HEIGHT : 0.5), FLAME_SIZE, 1 - FLAME_SIZE),
  );
  return { middle: middle as Vec3, size: FLAME_SIZE };
}

export class Lamps {
  /** How many there was no room for. */
  leftOut = 0;
  private count = 0;
  private readonly bySection = new Map<number, Lamp[]>();
  private readonly sources = new Map<number, ReturnType<typeof sourceOf>>();

  constructor(
    private readonly grid: BrickGrid,
    private readonly floats: FloatTable,
  ) {}

  /** `cell` is from the grid's corner. Add the nearest first. */
  add(state: number, cell: Vec3): void {
    const section = this.grid.sectionAt(cell[0] >> 4, cell[1] >> 4, cell[2] >> 4);
    if (section < 0) return;
    if (this.count++ >= MOST_LAMPS) return void this.leftOut++;
    const source = this.sources.get(state) ?? sourceOf(state);
    this.sources.set(state, source);
    const { r, g, b } = unpackLight(EMISSION[state]);
    const levels = [r, g, b].map((level) => level / MAX_LIGHT);
    const middle = cell.map((place, axis) => place + source.middle[axis]) as Vec3;
    const power = Math.max(...levels) ** 3;
    const start = this.floats.add(TRACED_LAMP.length);
    writeRecord(this.floats.floats, start, TRACED_LAMP, { middle, power, levels, size: source.size });
    const lamps = this.bySection.get(section) ?? [];
    lamps.push({ middle, power, texel: start / 4 });
    this.bySection.set(section, lamps);
  }

  /** Writes the slots of a section, which is given from the grid's corner. Returns where, or 0 if no lamp reaches it. */
  writeSlots([x, y, z]: Vec3, words: WordList): number {
    const texels: number[] = [];
    const weights: number[] = [];
    const gapOf = (place: number, section: number): number => Math.max(Math.abs(place - section * 16 - 8) - 8, 0);
    for (let dy = -REACH_SECTIONS; dy <= REACH_SECTIONS && this.count > 0; dy++) {
      for (let dz = -REACH_SECTIONS; dz <= REACH_SECTIONS; dz++) {
        for (let dx = -REACH_SECTIONS; dx <= REACH_SECTIONS; dx++) {
          for (const { middle, power, texel } of this.bySection.get(this.grid.sectionAt(x + dx, y + dy, z + dz)) ??
            []) {
            const squaredGap = gapOf(middle[0], x) ** 2 + gapOf(middle[1], y) ** 2 + gapOf(middle[2], z) ** 2;
            if (squaredGap >= LAMP_REACH_BLOCKS ** 2) continue;
            texels.push(texel);
            weights.push(power / (squaredGap + NEAREST_BLOCKS ** 2));
          }
        }
      }
    }
    if (texels.length === 0) return 0;

    const start = words.length;
    const weightOfSlot = weights.reduce((sum, weight) => sum + weight) / (2 * weights.length);
    words.push(0);
    texels.forEach((texel, index) => {
      const copies = clamp(Math.round(weights[index] / weightOfSlot), 1, MOST_COPIES);
      for (let copy = 0; copy < copies; copy++) words.push(texel | (copies << LAMP_SLOT.copies.shift));
    });
    words.words[start] = words.length - start - 1;
    return start;
  }
}
