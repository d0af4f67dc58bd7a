import { columnKey, SECTION_VOLUME } from '../core/coordinates';
import type { Column } from '../engine/world/column';
import type { Section } from '../engine/world/section';
import { World } from '../engine/world/world';

/** About as much terrain as is meshed, lit or edited within a second. */
const UNPACKED_BYTES = 4e6;
const LONGEST_RUN = 128;
/** Marks a run that repeats the cells one row before it, as most do. */
const REPEATS_ROW = 128;
const ROW_CELLS = 16;

type Cells = Uint8Array | Uint16Array;

interface PackedColumn {
  /** Its sections have no arrays. */
  column: Column;
  /** For each section: the bytes that a cell took in its indices and then in its light, or 0 if it had none. */
  widths: Uint8Array;
  /** All those arrays, as runs: a byte of length less one, and then the value, low byte first, unless it `REPEATS_ROW`. */
  runs: Uint8Array;
}

let scratch = new Uint8Array(0);

function bytesIn({ sections }: Column): number {
  return sections.reduce((sum, { indices, light }) => sum + (indices?.byteLength ?? 0) + (light?.byteLength ?? 0), 0);
}

function packColumn(column: Column): PackedColumn {
  const arrays: (Cells | null)[] = [];
  for (const { indices, light } of column.sections) arrays.push(indices, light);
  if (scratch.length < arrays.length * SECTION_VOLUME * 3) scratch = new Uint8Array(arrays.length * SECTION_VOLUME * 3);
  let end = 0;
  for (const cells of arrays) if (cells) end = writeRuns(cells, scratch, end);
  const sections = column.sections.map(({ palette, uniformLight }): Section => ({
    palette,
    indices: null,
    light: null,
    uniformLight,
  }));
  return {
    column: { ...column, sections },
    widths: new Uint8Array(arrays.map((cells) => cells?.BYTES_PER_ELEMENT ?? 0)),
    runs: scratch.slice(0, end),
  };
}

function writeRuns(cells: Cells, runs: Uint8Array, start: number): number {
  const isWide = cells.BYTES_PER_ELEMENT === 2;
  let at = start;
  for (let cell = 0; cell < SECTION_VOLUME;) {
    const first = cell;
    const limit = Math.min(first + LONGEST_RUN, SECTION_VOLUME);
    if (cell >= ROW_CELLS) while (cell < limit && cells[cell] === cells[cell - ROW_CELLS]) cell++;
    if (cell > first) {
      runs[at++] = (cell - first - 1) | REPEATS_ROW;
      continue;
    }
    const value = cells[cell++];
    while (cell < limit && cells[cell] === value) cell++;
    runs[at++] = cell - first - 1;
    runs[at++] = value;
    if (isWide) runs[at++] = value >> 8;
  }
  return at;
}

function unpackColumn({ column, widths, runs }: PackedColumn): Column {
  let at = 0;
  function read<Kind extends Cells>(cells: Kind): Kind {
    const isWide = cells.BYTES_PER_ELEMENT === 2;
    for (let cell = 0; cell < SECTION_VOLUME;) {
      const head = runs[at++];
      const end = cell + (head & ~REPEATS_ROW) + 1;
      if (head & REPEATS_ROW) {
        for (; cell < end; cell++) cells[cell] = cells[cell - ROW_CELLS];
        continue;
      }
      const value = runs[at++] | (isWide ? runs[at++] << 8 : 0);
      if (value === 0) cell = end;
      while (cell < end) cells[cell++] = value;
    }
    return cells;
  }
  column.sections.forEach((section, index) => {
    const width = widths[index * 2];
    if (width > 0) section.indices = read(new (width === 1 ? Uint8Array : Uint16Array)(SECTION_VOLUME));
    if (widths[index * 2 + 1] > 0) section.light = read(new Uint16Array(SECTION_VOLUME));
  });
  return column;
}

/**
 * A world that can hold columns as runs of cells, in a fraction of the room. Most are not looked at from when
 * they are meshed until they are unloaded. One that is asked for is unpacked, as a new object.
 */
export class PackingWorld extends World {
  private readonly packed = new Map<number, PackedColumn>();
  /** The bytes that each of the others had when it came or was unpacked, oldest first, and their sum. */
  private readonly sizes = new Map<Column, number>();
  private unpackedBytes = 0;

  /** Those that are packed are not unpacked for this, so their sections must not be read. */
  override *columns(): IterableIterator<Column> {
    yield* super.columns();
    for (const { column } of this.packed.values()) yield column;
  }

  override column(columnX: number, columnZ: number): Column | undefined {
    return super.column(columnX, columnZ) ?? this.unpack(columnKey(columnX, columnZ));
  }

  override has(columnX: number, columnZ: number): boolean {
    return super.column(columnX, columnZ) !== undefined || this.packed.has(columnKey(columnX, columnZ));
  }

  override add(column: Column): void {
    this.remove(column.x, column.z);
    super.add(column);
    const size = bytesIn(column);
    if (size > 0) this.sizes.set(column, size);
    this.unpackedBytes += size;
  }

  override remove(columnX: number, columnZ: number): void {
    const column = super.column(columnX, columnZ);
    if (column) {
      this.unpackedBytes -= this.sizes.get(column) ?? 0;
      this.sizes.delete(column);
    }
    super.remove(columnX, columnZ);
    this.packed.delete(columnKey(columnX, columnZ));
  }

  /** Packs those that have been unpacked longest. Nothing may be holding on to any that `mayPack` allows. */
  packOldest(mayPack: (column: Column) => boolean, hasTime: () => boolean): void {
    if (this.unpackedBytes <= UNPACKED_BYTES) return;
    const allowed = [...this.sizes].filter(([column]) => mayPack(column));
    let bytes = allowed.reduce((sum, [, size]) => sum + size, 0);
    for (const [column, size] of allowed) {
      if (bytes <= UNPACKED_BYTES || !hasTime()) return;
      bytes -= size;
      this.remove(column.x, column.z);
      this.packed.set(columnKey(column.x, column.z), packColumn(column));
    }
  }

  private unpack(key: number): Column | undefined {
    const packed = this.packed.get(key);
    if (!packed) return undefined;
    this.add(unpackColumn(packed));
    return packed.column;
  }
}
