import { columnKey } from '../../core/coordinates';
import { lightColumn } from '../../light/light-column';
import type { LightEngine } from '../../light/light-engine';
import type { Simulation } from '../../physics/rules/simulation';
import { UNLOADED, type World } from '../../world/world';
import type { ChangedSections } from '../changed-sections';
import type { ColumnStore } from '../column-store';
import type { ColumnPosition } from '../load-order';
import type { Residency } from '../residency';
import type { Task } from '../task';
import { type Change, ChangeRecorder, type ColumnPatch, inSteps } from './change';

/** Above either of these, lighting whole columns afresh is quicker than following each block. */
const MAX_SMALL_CELLS = 512;
const MAX_SMALL_COLUMNS = 9;
/** Columns are asked for this far ahead, to keep the pool busy. */
const LOOK_AHEAD_STEPS = 16;

interface Collaborators {
  world: World;
  light: LightEngine;
  store: ColumnStore;
  residency: Residency;
  changed: ChangedSections;
  /** Null in a world that stands still. */
  rules: Simulation | null;
  /** Called for each column that a large change has lit afresh. */
  onColumnRemade(column: ColumnPosition): void;
}

/** Writes blocks, keeps their light right, and notes how to take each change back. */
export class Editor {
  private recorder: ChangeRecorder | null = null;
  /** The columns that a large change has written to so far. */
  private written: Map<number, ColumnPosition> | null = null;

  constructor(private readonly parts: Collaborators) {}

  /** While this holds, the world is half changed and its light is stale: nothing may be saved, shown or ticked. */
  get isMidChange(): boolean {
    return this.written !== null;
  }

  setBlock(x: number, y: number, z: number, state: number): void {
    const { world, store, changed, light } = this.parts;
    const before = world.getBlock(x, y, z);
    if (before === state || before === UNLOADED || y < world.minY || y > world.maxY) return;
    world.setBlock(x, y, z, state);
    this.recorder?.add(x, y, z, before);
    if (this.written?.has(columnKey(x >> 4, z >> 4))) return;
    store.markChanged(x >> 4, z >> 4);
    if (this.written) {
      this.written.set(columnKey(x >> 4, z >> 4), { x: x >> 4, z: z >> 4 });
    } else {
      changed.markCell(x, y, z);
      light.blockChanged(x, y, z);
    }
  }

  /** Returns the change that reverses it, with all that the rules did at once. With `exact`, its blocks keep their shapes. */
  *apply(change: Change, exact: boolean, onProgress: (share: number) => void): Task<Change> {
    const recorder = new ChangeRecorder();
    if (change.cellCount <= MAX_SMALL_CELLS && change.patches.length <= MAX_SMALL_COLUMNS) {
      yield* this.parts.residency.hold(change.patches);
      this.write(change.patches, recorder);
      this.runRules(change.patches, exact, recorder);
      // Marked even if nothing changed, since the page may have guessed otherwise in its copy.
      for (const patch of change.patches) patch.forEach((x, y, z) => this.parts.changed.markCell(x, y, z));
    } else {
      yield* this.applyLarge(change.patches, exact, recorder, onProgress);
    }
    return recorder.finish();
  }

  *settleLight(): Task {
    for (const { light } = this.parts; !light.isIdle; yield 'working') light.runSlice();
  }

  private write(patches: ColumnPatch[], recorder: ChangeRecorder): void {
    this.recorder = recorder;
    for (const patch of patches) patch.forEach((x, y, z, state) => this.setBlock(x, y, z, state));
    this.recorder = null;
  }

  private runRules(patches: ColumnPatch[], exact: boolean, recorder: ChangeRecorder): void {
    const { rules } = this.parts;
    this.recorder = recorder;
    if (rules) for (const patch of patches) patch.forEach((x, y, z) => rules.blockChanged(x, y, z, !exact));
    this.recorder = null;
  }

  private *applyLarge(
    patches: ColumnPatch[],
    exact: boolean,
    recorder: ChangeRecorder,
    onProgress: (share: number) => void,
  ): Task {
    const { residency, store } = this.parts;
    // Earlier edits must not wait for this one to be saved.
    store.handOver();
    const touched = new Map<number, ColumnPosition>();
    const steps = inSteps(patches);
    onProgress(0);
    for (const [index, { patch, kind }] of steps.entries()) {
      // Begun afresh for each step, as a column that was written earlier may since have been packed away and reloaded.
      this.written = new Map();
      residency.expect(steps.slice(index + 1, index + 1 + LOOK_AHEAD_STEPS).map((step) => step.patch));
      yield* residency.hold([patch]);
      if (kind === 'write') this.write([patch], recorder);
      else this.runRules([patch], exact, recorder);
      for (const [key, column] of this.written) touched.set(key, column);
      yield* this.settleLight();
      residency.unloadStrays();
      onProgress((index + 1) / (steps.length + 1));
      yield 'working';
    }
    yield* this.relight(touched.values());
    this.written = null;
  }

  /** Stale light lies at most a column from a changed one. All of it must go before any light is let across a border. */
  private *relight(touched: Iterable<ColumnPosition>): Task {
    const { world, light, onColumnRemade } = this.parts;
    const around = [...touched].flatMap(({ x, z }) =>
      [-1, 0, 1].flatMap((stepZ) => [-1, 0, 1].flatMap((stepX) => world.column(x + stepX, z + stepZ) ?? [])),
    );
    const columns = new Set(around);
    for (const column of columns) {
      lightColumn(column);
      onColumnRemade(column);
      yield 'working';
    }
    for (const column of columns) {
      light.joinColumn(column);
      yield 'working';
    }
  }
}
