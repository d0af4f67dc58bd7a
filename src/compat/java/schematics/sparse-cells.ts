import { type Bounds, cellIndex, SECTION_VOLUME, type Vec3 } from '../../../core/coordinates';
import { buildSectionKey } from '../../../engine/world/build';
import {
  blockAt,
  packBlocks,
  type PalettedBlocks,
  setBlockAt,
  uniformBlocks,
} from '../../../engine/world/paletted-blocks';
import type { OnProgress } from '../../../io/files';
import { checkLimit, MAX_PALETTE } from '../../../io/limits';
import { isAir } from '../state-text';

/** Fills the next row along x with places in the palette. It may leave a row of place 0 unfilled, and give false. */
export type RowReader = (row: Uint16Array) => boolean;

/** The key of each section that a box reaches into, with the part of the box that is in it. */
export function* sectionsIn({ low, high }: Bounds): Generator<[key: number, part: Bounds]> {
  for (let y = low[1] >> 4; y <= high[1] >> 4; y++) {
    for (let z = low[2] >> 4; z <= high[2] >> 4; z++) {
      for (let x = low[0] >> 4; x <= high[0] >> 4; x++) {
        const from = [x, y, z].map((at, axis) => Math.max(at * 16, low[axis])) as Vec3;
        const to = [x, y, z].map((at, axis) => Math.min(at * 16 + 15, high[axis])) as Vec3;
        yield [buildSectionKey(x, y, z), { low: from, high: to }];
      }
    }
  }
}

/** Calls `visit` with the first cell of each row of a box that is within one section, and the cell after its last. */
export function forEachRow({ low, high }: Bounds, visit: (start: number, end: number) => void): void {
  for (let y = low[1]; y <= high[1]; y++)
    for (let z = low[2]; z <= high[2]; z++) visit(cellIndex(low[0], y, z), cellIndex(high[0], y, z) + 1);
}

/** A name for each cell of a box, a state or a biome, in sections. One that has only the first name is left out. */
export class SparseCells {
  readonly palette: string[] = [];
  readonly sections = new Map<number, PalettedBlocks>();
  private readonly places = new Map<string, number>();
  private readonly isAirPlace = new Uint8Array(MAX_PALETTE);
  /** The layer of sections that is being filled, unpacked. */
  private readonly unpacked = new Map<number, Uint16Array>();
  private readonly spareCells: Uint16Array[] = [];

  constructor(firstName: string) {
    this.placeOf(firstName);
  }

  placeOf(state: string): number {
    let place = this.places.get(state);
    if (place === undefined) {
      checkLimit(this.palette.length + 1, MAX_PALETTE, 'states');
      this.places.set(state, (place = this.palette.push(state) - 1));
      this.isAirPlace[place] = Number(isAir(state));
    }
    return place;
  }

  setBlock([x, y, z]: Vec3, place: number): void {
    const key = buildSectionKey(x >> 4, y >> 4, z >> 4);
    let blocks = this.sections.get(key);
    if (!blocks && place !== 0) this.sections.set(key, (blocks = uniformBlocks(0)));
    if (blocks) setBlockAt(blocks, cellIndex(x, y, z), place);
  }

  /** Rows come by z, then by y. Air does not overwrite what is there. */
  fillBox([left, bottom, back]: Vec3, [width, height, depth]: Vec3, readRow: RowReader, onProgress?: OnProgress): void {
    const row = new Uint16Array(width);
    for (let y = bottom; y < bottom + height; y++) {
      for (let z = back; z < back + depth; z++) if (readRow(row)) this.writeRow(row, left, y, z);
      if ((y & 15) < 15 && y < bottom + height - 1) continue;
      this.packLayer();
      onProgress?.((y + 1 - bottom) / height);
    }
  }

  private writeRow(row: Uint16Array, left: number, y: number, z: number): void {
    const { isAirPlace } = this;
    const rowStart = cellIndex(0, y, z);
    const { length } = row;
    for (let at = 0; at < length;) {
      while (at < length && row[at] === 0) at++;
      if (at === length) break;
      const sectionX = (left + at) >> 4;
      const cells = this.cellsOf(buildSectionKey(sectionX, y >> 4, z >> 4));
      const offset = rowStart + left - sectionX * 16;
      for (const end = Math.min(length, sectionX * 16 + 16 - left); at < end; at++) {
        const place = row[at];
        if (cells[offset + at] === 0 || (place !== 0 && !isAirPlace[place])) cells[offset + at] = place;
      }
    }
  }

  private cellsOf(key: number): Uint16Array {
    let cells = this.unpacked.get(key);
    if (cells) return cells;
    cells = this.spareCells.pop()?.fill(0) ?? new Uint16Array(SECTION_VOLUME);
    const earlier = this.sections.get(key);
    if (earlier) for (let cell = 0; cell < SECTION_VOLUME; cell++) cells[cell] = blockAt(earlier, cell);
    this.unpacked.set(key, cells);
    return cells;
  }

  private packLayer(): void {
    for (const [key, cells] of this.unpacked) {
      this.sections.set(key, packBlocks(cells));
      this.spareCells.push(cells);
    }
    this.unpacked.clear();
  }
}
