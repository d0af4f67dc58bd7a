import { boundsFrom, columnKey, type ColumnPosition, inColumn } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { lightColumn } from '../../engine/light/light-column';
import type { LightEngine } from '../../engine/light/light-engine';
import type { BlockUpdates } from '../../engine/rules/block-updates';
import { type Column, rangeOver } from '../../engine/world/column';
import { NO_EXTRAS } from '../../engine/world/column-extras';
import type { World } from '../../engine/world/world';
import type { ChangedSections } from '../changed-sections';
import type { ColumnStore } from '../column-store';
import type { Residency } from '../residency';
import type { Task, Watcher } from '../task';
import { BlockWriter } from './block-writer';
import { type Change, type ColumnPatch, forEachCell, inSteps } from './change';
import { ChangeRecorder } from './change-recorder';
import { forEachUpdatedCell } from './updated-cells';

/** Above either of these, lighting whole columns afresh is quicker than following each block. */
const MAX_SMALL_CELLS = 512;
const MAX_SMALL_COLUMNS = 9;
/** Columns are asked for this far ahead, to keep the pool busy. */
const LOOK_AHEAD_STEPS = 64;
/** More large changes than this at once would push out each other's drafts. */
const MAX_LARGE_CHANGES = 4;
/** The rules look this far from a changed cell, unless they set off more changes. */
const RULE_REACH_BLOCKS = 2;

type Written = Map<number, ColumnPosition>;

interface Collaborators {
  /** The lit columns. */
  world: World;
  /** Null in a world that nobody draws. */
  light: LightEngine | null;
  store: ColumnStore;
  residency: Residency;
  changed: ChangedSections;
  /** Null in a world whose simulation is disabled. */
  blockUpdates: BlockUpdates | null;
  /** Called for each column that has been lit or coloured afresh. */
  onColumnRemade(column: ColumnPosition): void;
  /** Hands over every change so far to be saved. */
  save(): void;
}

/**
 * What the rules make of a change. With "shapes", its blocks join their neighbours. With "exact", they stay as given,
 * and the neighbours answer. With "none", no block updates run: a build is pasted as it stood, floating sand and all.
 * "restored", for undo, is "exact" except where all is as the source has it, which was at rest however it looks.
 */
export type Rules = 'shapes' | 'exact' | 'restored' | 'none';

/** Writes blocks, keeps their light right, and notes how to take each change back. */
export class Editor {
  readonly writer: BlockWriter;
  /** During a step of a large change: the columns that it has written to so far. */
  private written: Written | null = null;
  /** Those that are under way, and then those that wait for a turn. Only a server has several. */
  private readonly largeChanges: Written[] = [];

  constructor(private readonly parts: Collaborators) {
    this.writer = new BlockWriter(parts.store.blocks, {
      beforeWrite: ({ x, z }, sectionY) => this.markChanged(x, z, sectionY),
      afterWrite: (column, first, length) => {
        for (let place = first; parts.light && !this.written && place < first + length; place++) {
          parts.changed.markCell(...inColumn(column, place));
          parts.light.blockChanged(...inColumn(column, place));
        }
      },
    });
  }

  /** While this holds, the world is half changed and its light is stale: nothing may be saved, shown or ticked. */
  get isMidChange(): boolean {
    return this.largeChanges.length > 0 && this.parts.light !== null;
  }

  /** Returns the record that reverses it, with all that the rules did at once. If it is cancelled, it throws. */
  *apply(change: Change, rules: Rules, watcher: Watcher): Task<ChangeRecorder> {
    const blockUpdates = rules === 'none' ? null : this.parts.blockUpdates;
    const recorder = new ChangeRecorder(blockUpdates?.fallingIn);
    if (change.cellCount <= MAX_SMALL_CELLS && change.patches.length <= MAX_SMALL_COLUMNS) {
      yield* this.holdFor(change.patches);
      this.write(change.patches, rules, recorder);
      this.runRules(change.patches, rules, recorder);
      // Marked even if nothing changed, since the page may have guessed otherwise in its copy.
      for (const patch of this.parts.light ? change.patches : [])
        forEachCell(patch, (x, y, z) => this.parts.changed.markCell(x, y, z));
    } else {
      yield* this.applyLarge(change, rules, recorder, watcher);
    }
    recorder.compact();
    return recorder;
  }

  /** Writes what a server has decided, with no rules. Its columns must be loaded, and are written before it first yields. */
  *follow(change: Omit<Change, 'span'>): Task {
    const write = (): void => this.write(change.patches, 'none', new ChangeRecorder());
    if (change.cellCount <= MAX_SMALL_CELLS) return write();
    const written: Written = new Map();
    this.largeChanges.push(written);
    this.inLargeChange(written, write);
    yield* this.relight(written.values());
    this.largeChanges.pop();
  }

  *settleLight(): Task {
    for (const { light } = this.parts; light && !light.isIdle; yield 'working') light.runSlice();
  }

  /** Some patches cannot say which cells they change until their own columns are loaded. */
  private *holdFor(patches: ColumnPatch[]): Task {
    const { residency, light } = this.parts;
    const boxes = patches.map(({ x, z }) => boundsFrom([x * 16 + 8, 0, z * 16 + 8], [1, 1, 1]));
    yield* residency.holdRound(boxes);
    if (light) return;
    for (const patch of patches) forEachCell(patch, (...cell) => boxes.push({ low: cell, high: cell }));
    yield* residency.holdRound(boxes);
  }

  private inLargeChange(written: Written, step: () => void): void {
    this.written = written;
    try {
      step();
    } finally {
      this.written = null;
    }
  }

  private markChanged(x: number, z: number, sectionY?: number): void {
    this.parts.store.markChanged(x, z, sectionY);
    this.written?.set(columnKey(x, z), { x, z });
  }

  private write(patches: ColumnPatch[], rules: Rules, recorder: ChangeRecorder): void {
    this.writer.recording(recorder, () => {
      for (const patch of patches) {
        this.replaceFalling(patch, recorder);
        this.replacePasted(patch, recorder);
        const { cellCount } = recorder;
        this.writer.write(patch, rules === 'none' || rules === 'restored');
        patch.onWritten?.(recorder.cellCount - cellCount);
      }
    });
  }

  private replaceFalling({ x, z, falling }: ColumnPatch, recorder: ChangeRecorder): void {
    const { blockUpdates } = this.parts;
    if (!blockUpdates || !falling || falling.length + blockUpdates.fallingIn(x, z).length === 0) return;
    recorder.touch(x, z);
    blockUpdates.replaceFalling(x, z, falling);
    this.markChanged(x, z);
  }

  private replacePasted({ x, z, pasted }: ColumnPatch, recorder: ChangeRecorder): void {
    const { store, onColumnRemade } = this.parts;
    const column = store.blocks.column(x, z);
    if (!column || !pasted) return;
    const [before, after] = [column.pasted ?? NO_EXTRAS, pasted(column)];
    if (after === before) return;
    this.markChanged(x, z);
    recorder.touch(x, z).pasted ??= before;
    this.writer.log?.addPasted?.(column, before);
    column.pasted = after;
    if (after.biomes === before.biomes) return;
    store.baselineOf(column).repaint();
    // Colours blend across a column's borders. A large change sends all of these when it ends.
    if (!this.written) this.loadedAround([column]).forEach(onColumnRemade);
  }

  private loadedAround(columns: Iterable<ColumnPosition>): Set<Column> {
    const { world } = this.parts;
    return new Set(
      [...columns].flatMap(({ x, z }) =>
        [-1, 0, 1].flatMap((stepZ) => [-1, 0, 1].flatMap((stepX) => world.column(x + stepX, z + stepZ) ?? [])),
      ),
    );
  }

  private runRules(patches: ColumnPatch[], rules: Rules, recorder: ChangeRecorder): void {
    const { blockUpdates, store } = this.parts;
    if (blockUpdates && rules !== 'none') {
      this.writer.recording(recorder, () => {
        for (const patch of patches) {
          const update = (x: number, y: number, z: number): void => {
            if (rules !== 'restored' || this.isByAnEdit(x, y, z))
              blockUpdates.blockChanged(x, y, z, rules === 'shapes', patch.box);
          };
          if (this.written) forEachUpdatedCell(store.blocks, patch, update);
          else forEachCell(patch, update);
        }
      });
    }
    for (const patch of patches) patch.onSettled?.(recorder);
  }

  private isByAnEdit(x: number, y: number, z: number): boolean {
    const { store } = this.parts;
    for (const step of FACE_NORMALS) if (store.isEdited(x + step[0], y + step[1], z + step[2])) return true;
    return store.isEdited(x, y, z);
  }

  private *applyLarge(change: Change, rules: Rules, recorder: ChangeRecorder, watcher: Watcher): Task {
    // Earlier edits must not wait for this one to be saved.
    this.parts.save();
    const loading = this.parts.store.prepareDrafts(change.patches);
    if (loading) yield* watcher.waitFor(loading);
    yield* this.settleLight();
    const written: Written = new Map();
    this.largeChanges.push(written);
    try {
      watcher.report(0);
      while (this.largeChanges.indexOf(written) >= MAX_LARGE_CHANGES && !watcher.isCancelled) yield 'waiting';
      for (const step of this.writeInSteps(change, rules, recorder, written)) {
        if (watcher.isCancelled) break;
        if (typeof step === 'number') watcher.report(step);
        yield step === 'waiting' ? step : 'working';
      }
      const isCancelled = watcher.isCancelled;
      // On a server, others may have built on it meanwhile, so it is taken back there by the log.
      if (isCancelled && this.parts.light) {
        for (const step of this.writeInSteps(recorder.toChange(), 'none', new ChangeRecorder(), written))
          yield step === 'waiting' ? step : 'working';
      }
      yield* this.relight(written.values());
      if (isCancelled) watcher.stopIfCancelled();
    } finally {
      this.largeChanges.splice(this.largeChanges.indexOf(written), 1);
    }
  }

  /** Yields as a task does, or else the share that is done. Columns that are not loaded are worked on as drafts. */
  private *writeInSteps(
    change: Change,
    rules: Rules,
    recorder: ChangeRecorder,
    written: Written,
  ): Generator<'waiting' | number> {
    const { store } = this.parts;
    const steps = inSteps(change.patches).filter(({ kind }) => kind === 'write' || rules !== 'none');
    const [bottom, top] = change.span;
    const heights = rangeOver([(bottom - RULE_REACH_BLOCKS) >> 4, (top + RULE_REACH_BLOCKS) >> 4]);
    const load = ({ patch, kind }: (typeof steps)[number]): boolean => {
      const reach = kind === 'rules' ? 1 : 0;
      let areThere = true;
      for (let z = patch.z - reach; z <= patch.z + reach; z++)
        for (let x = patch.x - reach; x <= patch.x + reach; x++) areThere = store.loadDraft(x, z, heights) && areThere;
      return areThere;
    };
    let asked = 0;
    for (const [index, step] of steps.entries()) {
      while (asked < Math.min(index + LOOK_AHEAD_STEPS, steps.length) && store.hasRoom) load(steps[asked++]);
      while (!load(step)) yield 'waiting';
      this.inLargeChange(written, () =>
        step.kind === 'write'
          ? this.write([step.patch], rules, recorder)
          : this.runRules([step.patch], rules, recorder),
      );
      yield (index + 1) / (steps.length + 1);
    }
  }

  /** Stale light lies at most a column from a changed one. All of it must go before any light is let across a border. */
  private *relight(touched: Iterable<ColumnPosition>): Task {
    const { light, onColumnRemade } = this.parts;
    if (!light) return;
    yield* this.settleLight();
    const columns = this.loadedAround(touched);
    for (const column of columns) {
      lightColumn(column);
      onColumnRemade(column);
      yield 'working';
    }
    for (const column of columns) {
      columns.delete(column);
      light.joinColumn(column, columns);
      yield 'working';
    }
  }
}
