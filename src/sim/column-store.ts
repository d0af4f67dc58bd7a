import { OutOfIdsError } from '../engine/blocks/foreign-states';
import { type ColumnPosition, columnKey, columnOfKey } from '../core/coordinates';
import { InputError, messageOf } from '../core/input-error';
import { encodeColumn, type StoredColumn } from '../engine/storage/column-record';
import { lightColumn } from '../engine/light/light-column';
import type { LightEngine } from '../engine/light/light-engine';
import type { BlockUpdates } from '../engine/rules/block-updates';
import type { SendToPage } from '../protocol/host-messages';
import { type Column, isWithin, rangeOver, type VerticalRange } from '../engine/world/column';
import type { ColumnEdits } from '../engine/world/column-edits';
import type { World } from '../engine/world/world';
import { Baseline } from './baseline';
import { DraftWorld } from './draft-world';
import { STRIP_COLUMNS } from './editing/change';
import type { Task } from './task';
import type { WorldSource } from './sources/world-source';
import type { decodeColumn } from '../engine/storage/read-column';
import { loadRecordReaders, recordReaders } from '../engine/storage/record-readers';

/** Bounds how many reads of the save are under way, as the pool bounds its jobs. */
const MAX_LOADING_COLUMNS = 48;

/** Four rows of a large change's strip, and the columns that are asked for ahead. */
const MAX_DRAFTS = 5 * STRIP_COLUMNS;

type Decoded = ReturnType<typeof decodeColumn>;

interface Collaborators {
  world: World;
  /** Null in a world that nobody draws. */
  light: LightEngine | null;
  /** A server has the save. Changed columns are handed over with no bytes, and the owner keeps `saved` up to date. */
  isReplica: boolean;
  blockUpdates: BlockUpdates;
  source: WorldSource;
  send: SendToPage;
}

/** Brings columns into the world, as the source with the save's edits over it, and hands changed edits back to be saved. */
export class ColumnStore {
  /** The `columnKey` of each column that the save holds. */
  readonly saved: Set<number>;
  /** The lit columns and the drafts: all whose blocks can be read and changed. */
  readonly blocks: DraftWorld;
  /** The `columnKey` of each column that is on its way. */
  readonly loading = new Set<number>();
  /** The columns that are wanted only as drafts, with the heights that are needed. The longest unused is first. */
  private readonly drafts = new Map<number, VerticalRange>();
  /** Of the loaded columns that have been edited, now or before. */
  private readonly baselines = new WeakMap<Column, Baseline>();
  /** Loaded columns that differ from what was last handed over. */
  private readonly dirty = new Set<Column>();
  /** Loaded columns that were last handed over without being compressed. */
  private readonly uncompressed = new Set<Column>();
  /** Changed columns that were unloaded before they could be handed over. */
  private readonly outbox = new Map<number, StoredColumn>();
  /** How many requests are under way. Drafts last until there are none. */
  private requestCount = 0;
  /** Counts the calls of `reset`. */
  private epoch = 0;

  constructor(
    savedColumns: number[],
    private readonly parts: Collaborators,
  ) {
    this.saved = new Set(savedColumns);
    this.blocks = new DraftWorld(parts.world, (draft) => this.complete(draft));
  }

  get hasRoom(): boolean {
    return this.loading.size < MAX_LOADING_COLUMNS;
  }

  /**
   * Whether a column and its eight neighbours are loaded. Light travels fifteen blocks, so those nine are all that
   * the column's light depends on, and all that an edit in it can reach.
   */
  isLoadedAround(x: number, z: number): boolean {
    for (let offset = 0; offset < 9; offset++) {
      if (!this.parts.world.has(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1)) return false;
    }
    return true;
  }

  /** Asks for a column, and returns whether it is loaded. */
  load(x: number, z: number): boolean {
    const { world } = this.parts;
    const key = columnKey(x, z);
    // A draft that is on its way must arrive first, or whoever waits for it would ask again without end.
    if (world.has(x, z) || this.loading.has(key)) return world.has(x, z);
    if (this.drafts.has(key)) this.dropDraft(key);
    this.startLoading(x, z);
    return world.has(x, z);
  }

  /** Asks for whichever of those nine are missing, and returns whether none is. */
  loadAround(x: number, z: number): boolean {
    for (let offset = 0; offset < 9; offset++) this.load(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1);
    return this.isLoadedAround(x, z);
  }

  /** Asks for a draft of a column, unless it is loaded already. Returns whether its blocks are there. */
  loadDraft(x: number, z: number, heights: VerticalRange): boolean {
    const { drafts, blocks } = this;
    const key = columnKey(x, z);
    if (this.parts.world.has(x, z)) return true;
    // It may be on its way to be seen.
    if (!drafts.delete(key) && this.loading.has(key)) return false;
    drafts.set(key, heights);
    if (drafts.size > MAX_DRAFTS) this.dropDraft(drafts.keys().next().value as number);
    if (!blocks.draft(x, z)) this.startLoading(x, z);
    return blocks.draft(x, z) !== undefined;
  }

  /** A change to these columns may have to complete a draft, which cannot then wait for the generator's code. */
  prepareDrafts(columns: ColumnPosition[]): Promise<void> | undefined {
    return columns.every(({ x, z }) => this.isLoadedAround(x, z)) ? undefined : this.parts.source.drafts?.loadParts?.();
  }

  /** Serves a request, which may ask for drafts. */
  *withDrafts<Result>(request: Task<Result>): Task<Result> {
    this.requestCount++;
    try {
      return yield* request;
    } finally {
      if (--this.requestCount === 0) for (const key of this.drafts.keys()) this.dropDraft(key);
    }
  }

  /** Forgets every column, and every change to one, so that each loads again as the save has it. */
  reset(savedColumns: number[]): void {
    this.epoch++;
    for (const set of [this.dirty, this.uncompressed, this.outbox, this.loading, this.saved]) set.clear();
    for (const key of this.drafts.keys()) this.dropDraft(key);
    this.unloadWhere(() => true);
    for (const key of savedColumns) this.saved.add(key);
  }

  /** Takes a column's edits, which were asked of the save. Any that cannot be read are reported, and the source shows. */
  receive(stored: StoredColumn): void {
    const { x, z } = stored;
    let decoded: Decoded | undefined;
    try {
      if (stored.bytes.length > 0 || !this.parts.isReplica) decoded = recordReaders().decodeColumn(stored);
    } catch (error) {
      // To go on without these edits would let new ones be saved over them.
      if (error instanceof OutOfIdsError)
        return this.parts.send({ type: 'failed', message: `The saved chunk at ${x}, ${z} ${error.message}` });
      if (!(error instanceof InputError)) throw error;
      this.saved.delete(columnKey(x, z));
      this.parts.send({ type: 'columnDamaged', column: stored, problem: error.message });
    }
    this.loadFromSource(x, z, decoded);
  }

  /** Call before a loaded column changes, with the y of any section whose blocks or block entities will. */
  markChanged(x: number, z: number, sectionY?: number): void {
    const column = this.blocks.column(x, z);
    if (!column) return;
    const baseline = this.baselineOf(column);
    if (sectionY !== undefined) baseline.markChanged(sectionY);
    this.dirty.add(column);
  }

  baselineOf(column: Column): Baseline {
    let baseline = this.baselines.get(column);
    if (!baseline) this.baselines.set(column, (baseline = new Baseline(column, this.parts.world.range)));
    return baseline;
  }

  /** Whether a loaded block is other than the source's. */
  isEdited(x: number, y: number, z: number): boolean {
    const column = this.blocks.column(x >> 4, z >> 4);
    return (column && this.baselines.get(column)?.differsAt(x, y, z)) ?? false;
  }

  /** Whether a loaded cell is in a missing chunk, and the player has not said what is there either. */
  isUnknown(x: number, y: number, z: number): boolean {
    return this.blocks.column(x >> 4, z >> 4)?.isMissing === true && !this.isPlayers(x, y, z);
  }

  /** A loaded cell's state as it is to be copied: without a showroom's ground. Undefined in any other world. */
  get withoutGround(): ((x: number, y: number, z: number, state: number) => number) | undefined {
    const { withoutGround } = this.parts.source;
    return withoutGround && ((x, y, z, state) => (this.isPlayers(x, y, z) ? state : withoutGround(x, y, z)));
  }

  /** Whether it is as the source made it, so that nothing here holds on to it. */
  isUntouched(column: Column): boolean {
    return !this.baselines.has(column);
  }

  mayHaveEdits(x: number, z: number): boolean {
    const column = this.blocks.column(x, z);
    return column ? this.baselines.has(column) : this.saved.has(columnKey(x, z)) || this.outbox.has(columnKey(x, z));
  }

  /** The `columnKey` of each column that may have edits. */
  editedKeys(): number[] {
    return [...new Set([...this.saved, ...this.outbox.keys(), ...[...this.dirty].map(({ x, z }) => columnKey(x, z))])];
  }

  /** Every column that has changed since the last call. They must be stored together or not at all. */
  takeChanges(compresses: boolean): StoredColumn[] {
    for (const column of this.dirty) this.pack(column, compresses);
    if (compresses) for (const column of this.uncompressed) this.pack(column, true);
    const columns: StoredColumn[] = [];
    for (const [key, column] of this.outbox) {
      if (column.bytes.length > 0) this.saved.add(key);
      else if (!this.parts.isReplica && !this.saved.delete(key)) continue;
      columns.push(column);
    }
    this.outbox.clear();
    return columns;
  }

  /** Whether a column from `takeChanges` will come again, compressed. One that has no edits left does not. */
  isHandedOverAgain({ x, z, bytes }: StoredColumn): boolean {
    return bytes.length > 0 && this.uncompressed.has(this.blocks.column(x, z) as Column);
  }

  /** Call only while light is idle: its queues may name any loaded cell. */
  unloadWhere(isUnwanted: (column: Column) => boolean): void {
    const { world } = this.parts;
    for (const column of world.columns()) if (isUnwanted(column)) this.unload(column, world);
  }

  /** Whether the player has said what is at a loaded cell, even if the source has the same. */
  private isPlayers(x: number, y: number, z: number): boolean {
    const baseline = this.baselines.get(this.blocks.column(x >> 4, z >> 4) as Column);
    return baseline !== undefined && (baseline.differsAt(x, y, z) || baseline.isMatchingEdit(x, y, z));
  }

  private dropDraft(key: number): void {
    const draft = this.blocks.draft(...columnOfKey(key));
    this.drafts.delete(key);
    if (draft) this.unload(draft, this.blocks);
  }

  private unload(column: Column, from: World): void {
    if (this.dirty.has(column) || this.uncompressed.has(column)) this.pack(column, true);
    this.parts.blockUpdates.forget(column.x, column.z);
    from.remove(column.x, column.z);
  }

  /** All of a draft's edits lie within its heights, so the rest is the source's. */
  private complete(draft: Column): void {
    const { source, world } = this.parts;
    source.drafts?.generate(draft.x, draft.z).sections.forEach((section, index) => {
      if (!isWithin(draft.heights as VerticalRange, world.range.minSection + index)) draft.sections[index] = section;
    });
    draft.heights = undefined;
  }

  private pack(column: Column, compresses: boolean): void {
    const { x, z } = column;
    const { blockUpdates, isReplica } = this.parts;
    const stored = isReplica
      ? { x, z, bytes: new Uint8Array() }
      : encodeColumn(x, z, this.baselineOf(column).findEdits(), blockUpdates.activityIn(x, z), compresses);
    this.outbox.set(columnKey(x, z), stored);
    if (compresses) this.uncompressed.delete(column);
    else this.uncompressed.add(column);
    this.dirty.delete(column);
  }

  /** A column that was packed and not yet handed over may be the first record that a new world reads. */
  private reopen(packed: StoredColumn): void {
    const loading = loadRecordReaders();
    if (!loading) return this.receive(packed);
    loading
      .then(() => this.receive(packed))
      .catch((error: unknown) => this.parts.send({ type: 'failed', message: messageOf(error) }));
  }

  private startLoading(x: number, z: number): void {
    const key = columnKey(x, z);
    if (this.loading.has(key)) return;
    this.loading.add(key);
    const packed = this.parts.isReplica ? undefined : this.outbox.get(key);
    if (packed?.bytes.length) this.reopen(packed);
    else if (!packed && this.saved.has(key)) this.parts.send({ type: 'columnWanted', x, z });
    else this.loadFromSource(x, z);
  }

  /** On another ground, all of a whole column's studio floor would be taken for edits. */
  private withoutOldFloor({ x, z }: Column, edits: ColumnEdits): ColumnEdits {
    const { source, world } = this.parts;
    if (!edits.wholeColumnBiomes || !source.inStudio) return edits;
    const studio = new Baseline(source.inStudio(x, z), world.range);
    studio.apply(edits);
    return studio.findEdits();
  }

  private loadFromSource(x: number, z: number, decoded?: Decoded): void {
    const { world, light, blockUpdates, source } = this.parts;
    const key = columnKey(x, z);
    const heights = this.drafts.get(key);
    const { epoch } = this;
    const lost = (): void => void (epoch === this.epoch && this.loading.delete(key));
    const done = (column: Column): void => {
      if (epoch !== this.epoch) return;
      this.loading.delete(key);
      // A draft may have been given up on its way.
      if (heights && !this.drafts.has(key)) return;
      if (decoded) {
        this.baselineOf(column).apply(this.withoutOldFloor(column, decoded.edits));
        if (!heights && light) lightColumn(column);
        // A whole column is stored again as its edits alone.
        if (decoded.edits.wholeColumnBiomes) this.dirty.add(column);
      }
      (heights ? this.blocks : world).add(column);
      if (!heights) light?.joinColumn(column);
      if (decoded) blockUpdates.restore(x, z, decoded.activity, decoded.falling);
    };
    if (!source.drafts || (!heights && light && !decoded)) return source.load(x, z, { done, lost });
    // A draft of every section is a whole column, but for the light, which would go to waste.
    if (!heights)
      return source.drafts.load(x, z, world.range, { lost, done: (draft) => done({ ...draft, heights: undefined }) });
    const ends = [heights.minSection, heights.minSection + heights.sectionCount - 1];
    source.drafts.load(x, z, rangeOver([...ends, ...(decoded?.edits.sections.keys() ?? [])]), { done, lost });
  }
}
