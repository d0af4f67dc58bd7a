import { columnKey, columnOfKey } from '../core/coordinates';
import { InputError } from '../core/input-error';
import { type StoredColumn } from '../engine/storage/column-record';
import { checksumOf } from '../engine/storage/envelope';
import { RecentCache } from '../core/recent-cache';
import { ColumnReader, type Patch } from '../engine/meshing/far/column-stacks';
import type { SendToPage } from '../protocol/host-messages';
import { type Column, rangeOver } from '../engine/world/column';
import type { ColumnEdits } from '../engine/world/column-edits';
import { type Tile, tileBlocks } from '../engine/world/far-tiles';
import { Baseline } from '../sim/baseline';
import type { WorldSource } from '../sim/sources/world-source';
import { recordReaders } from '../engine/storage/record-readers';

/** How many columns one tile may be waiting for, which keeps the host free for what is near. */
const READS_AT_ONCE = 8;
/** A column lies in a tile of every level, so those that were rebuilt lately are kept, up to about this size. */
const RECENT_KB = 48_000;
const DRAFT_KB = 16;
const WHOLE_COLUMN_KB = 128;

/** Finds what the saved columns change in a tile of far terrain. It reads them without loading them into the world. */
export class FarEdits {
  private readonly readers = new Map<number, ((column: StoredColumn) => void)[]>();
  private recent = new RecentCache<string, Column | null>(RECENT_KB);

  /** `saved` holds `columnKey`s, and its owner keeps it up to date. */
  constructor(
    private readonly saved: ReadonlySet<number>,
    private readonly source: Pick<WorldSource, 'shape' | 'load' | 'drafts'>,
    private readonly send: SendToPage,
  ) {}

  patchesFor(tile: Tile, done: (patches: Patch[]) => void): void {
    const unread = this.savedIn(tile);
    const patches: Patch[] = [];
    let left = unread.length;
    if (left === 0) return done(patches);
    const readNext = (): void => {
      const key = unread.pop();
      if (key === undefined) return;
      this.read(key, (stored) =>
        this.findPatches(stored, tile, (found) => {
          patches.push(...found);
          if (--left === 0) done(patches);
          else readNext();
        }),
      );
    };
    for (let started = 0; started < READS_AT_ONCE; started++) readNext();
  }

  /** Call when no tile is left to make. */
  freeMemory(): void {
    this.recent = new RecentCache(RECENT_KB);
  }

  /** Takes a column that was asked of the save. */
  receive(stored: StoredColumn): void {
    const key = columnKey(stored.x, stored.z);
    const [reader, ...later] = this.readers.get(key) ?? [];
    if (later.length === 0) this.readers.delete(key);
    else {
      this.readers.set(key, later);
      this.ask(key);
    }
    reader?.(stored);
  }

  /** With the ring round the tile, since a pit there bares the tile's side. */
  private savedIn({ level, x, z }: Tile): number[] {
    const inner = tileBlocks(level) / 16;
    const [west, north, side] = [x * inner - 1, z * inner - 1, inner + 2];
    if (this.saved.size < side * side)
      return [...this.saved].filter((key) =>
        columnOfKey(key).every((place, axis) => Math.floor((place - [west, north][axis]) / side) === 0),
      );
    const keyAt = (index: number): number => columnKey(west + (index % side), north + Math.floor(index / side));
    return Array.from({ length: side * side }, (_, index) => keyAt(index)).filter((key) => this.saved.has(key));
  }

  /** Readers of a column take turns: an answer that is already on its way may be from before the latest edit. */
  private read(key: number, reader: (column: StoredColumn) => void): void {
    const earlier = this.readers.get(key) ?? [];
    this.readers.set(key, [...earlier, reader]);
    if (earlier.length === 0) this.ask(key);
  }

  private ask(key: number): void {
    const [x, z] = columnOfKey(key);
    this.send({ type: 'columnWanted', x, z, isForFar: true });
  }

  private findPatches(stored: StoredColumn, tile: Tile, done: (patches: Patch[]) => void): void {
    const key = `${stored.x} ${stored.z} ${checksumOf(stored.bytes)}`;
    void this.recent
      .get(key, this.source.drafts ? DRAFT_KB : WHOLE_COLUMN_KB, () => this.rebuild(stored))
      .then((column) =>
        done(column ? new ColumnReader(column, this.source.shape.range.minSection * 16).patchesFor(tile) : []),
      );
  }

  /** The source with a column's edits over it, from the top down to a little under the lowest of those. */
  private rebuild(stored: StoredColumn): Promise<Column | null> {
    const { x, z } = stored;
    const { source } = this;
    const { range } = source.shape;
    let edits: ColumnEdits;
    try {
      ({ edits } = recordReaders().decodeColumn(stored));
    } catch (error) {
      // A damaged column is reported when the player comes near it.
      if (error instanceof InputError) return Promise.resolve(null);
      throw error;
    }
    return new Promise((resolve) => {
      const handlers = {
        done(column: Column) {
          new Baseline(column, range).apply(edits);
          resolve(column);
        },
        lost: () => resolve(this.rebuild(stored)),
      };
      if (!source.drafts) return source.load(x, z, handlers);
      const belowEdits = [...edits.sections.keys()].map((y) => y - 1);
      const top = range.minSection + range.sectionCount - 1;
      source.drafts.load(x, z, rangeOver([...belowEdits, source.drafts.lowestSurfaceSection, top]), handlers);
    });
  }
}
