import { isUnknown, keepingModProperties } from '../../blocks/foreign-states';
import { memoize } from '../../blocks/memoize';
import { STATES } from '../../blocks/states';
import { columnKey } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { lightColumn } from '../../light/light-column';
import type { LightEngine } from '../../light/light-engine';
import { type Simulation, STIRS } from '../../physics/rules/simulation';
import type { Column } from '../../world/column';
import { NO_EXTRAS } from '../../world/column-extras';
import { hasAny } from '../../world/paletted-blocks';
import { UNLOADED, type World } from '../../world/world';
import type { ChangedSections } from '../changed-sections';
import type { ColumnStore } from '../column-store';
import type { ColumnPosition } from '../load-order';
import type { Residency } from '../residency';
import type { Task, Watcher } from '../task';
import { type Change, type ColumnPatch, type EntityChange, inSteps } from './change';
import { ChangeRecorder } from './change-recorder';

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
  simulation: Simulation | null;
  /** Called for each column that has been lit or coloured afresh. */
  onColumnRemade(column: ColumnPosition): void;
  /** Hands over every change so far to be saved. */
  save(): void;
}

/**
 * What the rules make of a change. With "shapes", its blocks join their neighbours. With "exact", they stay as given,
 * and the neighbours answer. With "none", nothing stirs: a build is pasted as it stood, floating sand and all.
 * "restored", for undo, is "exact" except where all is as the land has it, which was at rest however it looks.
 */
export type Rules = 'shapes' | 'exact' | 'restored' | 'none';

/** Writes blocks, keeps their light right, and notes how to take each change back. */
export class Editor {
  private recorder: ChangeRecorder | undefined;
  /** The columns that a large change has written to so far. */
  private written: Map<number, ColumnPosition> | null = null;

  constructor(private readonly parts: Collaborators) {}

  /** While this holds, the world is half changed and its light is stale: nothing may be saved, shown or ticked. */
  get isMidChange(): boolean {
    return this.written !== null;
  }

  /** A block that only changes its state, as a door does, keeps its block entity and what a mod gave it. */
  setBlock(x: number, y: number, z: number, state: number): void {
    this.putBlock(x, y, z, keepingModProperties(this.parts.world.getBlock(x, y, z), state));
  }

  /** Notes in `recorder` how to take back whatever `work` writes. */
  recording(recorder: ChangeRecorder | undefined, work: () => void): void {
    this.recorder = recorder;
    work();
    this.recorder = undefined;
  }

  /** Returns the record that reverses it, with all that the rules did at once. If it is cancelled, it throws. */
  *apply(change: Change, rules: Rules, watcher: Watcher): Task<ChangeRecorder> {
    const simulation = rules === 'none' ? null : this.parts.simulation;
    const recorder = new ChangeRecorder(simulation?.fallingIn);
    if (change.cellCount <= MAX_SMALL_CELLS && change.patches.length <= MAX_SMALL_COLUMNS) {
      yield* this.parts.residency.hold(change.patches);
      this.write(change.patches, rules, recorder);
      this.runRules(change.patches, rules, recorder);
      // Marked even if nothing changed, since the page may have guessed otherwise in its copy.
      for (const patch of change.patches) patch.forEach((x, y, z) => this.parts.changed.markCell(x, y, z));
    } else {
      yield* this.applyLarge(change.patches, rules, recorder, watcher);
    }
    recorder.compact();
    return recorder;
  }

  *settleLight(): Task {
    for (const { light } = this.parts; !light.isIdle; yield 'working') light.runSlice();
  }

  private putBlock(x: number, y: number, z: number, state: number, entity?: EntityChange): void {
    const { world, changed, light } = this.parts;
    const before = world.getBlock(x, y, z);
    if (before === UNLOADED || y < world.minY || y > world.maxY || (before === state && entity === undefined)) return;
    const oldEntity = world.getBlockEntity(x, y, z);
    const isSameBlock = STATES[before].block === STATES[state].block && !isUnknown(state);
    const newEntity = entity === undefined && isSameBlock ? oldEntity : (entity ?? null);
    if (before === state && newEntity === oldEntity) return;
    this.markChanged(x >> 4, z >> 4);
    world.setBlock(x, y, z, state);
    if (newEntity !== oldEntity) world.setBlockEntity(x, y, z, newEntity);
    this.recorder?.add(x, y, z, before, newEntity === oldEntity ? undefined : oldEntity);
    if (this.written) return;
    changed.markCell(x, y, z);
    light.blockChanged(x, y, z);
  }

  private markChanged(x: number, z: number): void {
    if (this.written?.has(columnKey(x, z))) return;
    this.parts.store.markChanged(x, z);
    this.written?.set(columnKey(x, z), { x, z });
  }

  private write(patches: ColumnPatch[], rules: Rules, recorder: ChangeRecorder): void {
    this.recording(recorder, () => {
      for (const patch of patches) {
        this.replaceFalling(patch, recorder);
        this.replacePasted(patch, recorder);
        if (rules === 'none' || rules === 'restored')
          patch.forEach((x, y, z, state, entity) => this.putBlock(x, y, z, state, entity));
        else patch.forEach((x, y, z, state) => this.setBlock(x, y, z, state));
      }
    });
  }

  private replaceFalling({ x, z, falling }: ColumnPatch, recorder: ChangeRecorder): void {
    const { simulation } = this.parts;
    if (!simulation || !falling || falling.length + simulation.fallingIn(x, z).length === 0) return;
    recorder.touch(x, z);
    simulation.replaceFalling(x, z, falling);
    this.markChanged(x, z);
  }

  private replacePasted({ x, z, pasted }: ColumnPatch, recorder: ChangeRecorder): void {
    const { world, store, onColumnRemade } = this.parts;
    const column = world.column(x, z);
    if (!column || !pasted) return;
    const [before, after] = [column.pasted ?? NO_EXTRAS, pasted(column)];
    if (after === before) return;
    this.markChanged(x, z);
    recorder.touch(x, z).pasted ??= before;
    column.pasted = after;
    if (after.biomes === before.biomes) return;
    store.baselineOf(column).repaint();
    // Colours blend across a column's borders. A large change sends all of these when it ends.
    if (!this.isMidChange) this.loadedAround([column]).forEach(onColumnRemade);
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
    const { simulation } = this.parts;
    if (simulation && rules !== 'none') {
      this.recording(recorder, () => {
        for (const patch of patches) {
          const mayStir = this.stirringSections(patch, rules);
          patch.forEach((x, y, z) => {
            if (mayStir(y >> 4) && (rules !== 'restored' || this.isByAnEdit(x, y, z)))
              simulation.blockChanged(x, y, z, rules === 'shapes', patch.box);
          });
        }
      });
    }
    for (const patch of patches) patch.onSettled?.(recorder);
  }

  /** Most of a large change lies among blocks that no rule moves, and whole sections of those can be passed over. */
  private stirringSections(column: ColumnPosition, rules: Rules): (sectionY: number) => boolean {
    if (!this.isMidChange) return () => true;
    const { world, store } = this.parts;
    const isNearAny = (test: (x: number, y: number, z: number) => boolean): ((y: number) => boolean) => {
      const isInLayer = memoize((y: number) =>
        [-1, 0, 1].some((z) => [-1, 0, 1].some((x) => test(column.x + x, y, column.z + z))),
      );
      return (y) => isInLayer(y) || isInLayer(y - 1) || isInLayer(y + 1);
    };
    const isNearAnEdit = isNearAny((x, y, z) => store.isSectionEdited(x, y, z));
    const isNearStirring = isNearAny((x, y, z) => {
      const section = world.section(x, y, z);
      return section !== undefined && hasAny(section, STIRS);
    });
    let [lastY, answer] = [NaN, true];
    return (y) => {
      if (y !== lastY) [lastY, answer] = [y, isNearStirring(y) && (rules !== 'restored' || isNearAnEdit(y))];
      return answer;
    };
  }

  private isByAnEdit(x: number, y: number, z: number): boolean {
    const { store } = this.parts;
    return (
      store.isEdited(x, y, z) || FACE_NORMALS.some((step) => store.isEdited(x + step[0], y + step[1], z + step[2]))
    );
  }

  private *applyLarge(patches: ColumnPatch[], rules: Rules, recorder: ChangeRecorder, watcher: Watcher): Task {
    // Earlier edits must not wait for this one to be saved.
    this.parts.save();
    const touched = new Map<number, ColumnPosition>();
    watcher.report(0);
    for (const step of this.writeInSteps(patches, rules, recorder, touched)) {
      if (watcher.isCancelled) break;
      if (typeof step === 'number') watcher.report(step);
      yield step === 'waiting' ? step : 'working';
    }
    const isCancelled = watcher.isCancelled;
    if (isCancelled) {
      for (const step of this.writeInSteps(recorder.toChange().patches, 'none', new ChangeRecorder(), touched))
        yield step === 'waiting' ? step : 'working';
    }
    yield* this.relight(touched.values());
    this.written = null;
    if (isCancelled) watcher.stopIfCancelled();
  }

  /** Yields as a task does, or else the share that is done. */
  private *writeInSteps(
    patches: ColumnPatch[],
    rules: Rules,
    recorder: ChangeRecorder,
    touched: Map<number, ColumnPosition>,
  ): Generator<'working' | 'waiting' | number> {
    const { residency } = this.parts;
    const steps = inSteps(patches).filter(({ kind }) => kind === 'write' || rules !== 'none');
    for (const [index, { patch, kind }] of steps.entries()) {
      // Begun afresh for each step, as a column that was written earlier may since have been packed away and reloaded.
      this.written = new Map();
      residency.expect(steps.slice(index + 1, index + 1 + LOOK_AHEAD_STEPS).map((step) => step.patch));
      yield* residency.hold([patch]);
      if (kind === 'write') this.write([patch], rules, recorder);
      else this.runRules([patch], rules, recorder);
      for (const [key, column] of this.written) touched.set(key, column);
      yield* this.settleLight();
      residency.unloadStrays();
      yield (index + 1) / (steps.length + 1);
    }
  }

  /** Stale light lies at most a column from a changed one. All of it must go before any light is let across a border. */
  private *relight(touched: Iterable<ColumnPosition>): Task {
    const { light, onColumnRemade } = this.parts;
    const columns = this.loadedAround(touched);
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
