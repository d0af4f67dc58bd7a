// Describes what a player's request is about to change, for a game that may refuse it.
import type { EditKind, ProposedEdit } from '../../api/server-game';
import { type Bounds, type ColumnPosition, columnOfKey, inColumn, type Vec3 } from '../../core/coordinates';
import { stateToText } from '../../engine/blocks/foreign-states';
import type { BlockEdit } from '../../engine/world/world';
import { decideAction } from '../../sim/decide-action';
import type { ColumnPatch } from '../../sim/editing/change';
import { FillChange } from '../../sim/editing/fill';
import type { BlockRequest } from '../../sim/request-queue';
import type { Simulation } from '../../sim/simulation';
import type { Task, Watcher } from '../../sim/task';
import { readLogEntry, RUN_NUMBERS } from './journal';
import type { LogFilter, WorldStore } from './world-store';

/** It throws an `InputError` to refuse. */
export type Approve = (edit: ProposedEdit) => void;

/** The box round some runs of cells, and the states that they are given. */
class Extent {
  private readonly box: Bounds = { low: [Infinity, Infinity, Infinity], high: [-Infinity, -Infinity, -Infinity] };
  private readonly states = new Set<number>();

  addCell(cell: Vec3): void {
    const { low, high } = this.box;
    cell.forEach((at, axis) => {
      low[axis] = Math.min(low[axis], at);
      high[axis] = Math.max(high[axis], at);
    });
  }

  addState(state: number): void {
    this.states.add(state);
  }

  addRun(column: ColumnPosition, first: number, length: number, state: number): void {
    const last = first + length - 1;
    // A run that goes on into another row, or another layer, reaches both of that one's sides.
    const crossed = first >> 8 !== last >> 8 ? 255 : first >> 4 !== last >> 4 ? 15 : 0;
    this.addCell(inColumn(column, first & ~crossed));
    this.addCell(inColumn(column, last | crossed));
    this.addState(state);
  }

  propose(approve: Approve, kind: EditKind, changes: ProposedEdit['changes'] = []): void {
    if (this.box.low[0] < Infinity) approve({ kind, ...this.box, blocks: [...this.states].map(stateToText), changes });
  }
}

export function* proposeRequest(approve: Approve, request: BlockRequest, { store, residency }: Simulation): Task {
  const world = store.blocks;
  const extent = new Extent();
  function proposeEdits(kind: EditKind, edits: BlockEdit[]): void {
    const changes = edits.map(({ position, state }) => {
      extent.addCell(position);
      extent.addState(state);
      return {
        position: [...position] as Vec3,
        from: stateToText(world.getBlock(...position)),
        to: stateToText(state),
      };
    });
    extent.propose(approve, kind, changes);
  }
  function proposeBox(kind: EditKind, { low, high }: Bounds): void {
    for (const corner of [low, high]) extent.addCell(corner);
    extent.propose(approve, kind);
  }
  switch (request.type) {
    case 'edit':
      yield* residency.hold(request.ask.edits.map(({ position: [x, , z] }) => ({ x: x >> 4, z: z >> 4 })));
      return proposeEdits('set', request.ask.edits);
    case 'act':
      return proposeEdits(request.ask.action.kind, yield* decideAction(world, residency, request.ask));
    case 'fill':
      extent.addState(request.ask.state);
      // A fill of doors grows to hold their other halves.
      return proposeBox('fill', new FillChange(world, request.ask).patches[0].box as Bounds);
    case 'revert':
      return proposeBox('revert', request.ask);
  }
}

export function* proposeUpload(approve: Approve, patches: ColumnPatch[], extras: Bounds[], watcher: Watcher): Task {
  const extent = new Extent();
  for (const { low, high } of extras) for (const corner of [low, high]) extent.addCell(corner);
  for (const patch of patches) {
    patch.forEachRun((first, length, state) => extent.addRun(patch, first, length, state));
    // This lets go of the decoded record.
    patch.onWritten?.(0);
    yield* watcher.pause();
  }
  extent.propose(approve, 'paste');
}

/** It covers all that the steps wrote, though cells that others have since changed will be left alone. */
export function* proposeUndoing(
  approve: Approve,
  kind: EditKind,
  store: WorldStore,
  filter: LogFilter,
  watcher: Watcher,
): Task {
  const extent = new Extent();
  for (const { key } of store.loggedColumns(filter)) {
    const [x, z] = columnOfKey(key);
    for (const entry of store.log(key, filter)) {
      const { runs } = readLogEntry(entry);
      for (let run = 0; run < runs.length; run += RUN_NUMBERS)
        extent.addRun({ x, z }, runs[run], runs[run + 1], runs[run + 2]);
    }
    yield* watcher.pause();
  }
  extent.propose(approve, kind);
}
