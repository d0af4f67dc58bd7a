// What each request to change blocks does on a server. All but undo and uploads are served as in a world played alone.
import { boundsBetween, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { parseState } from '../../engine/blocks/states';
import type { StoredColumn } from '../../engine/storage/column-record';
import { checkBox, checkHeight, checkSelection } from '../../engine/world/check-box';
import type { BlockEdit } from '../../engine/world/world';

import type { Direction } from '../../protocol/history-messages';
import type { ChangeAsk } from '../../protocol/network/client-messages';
import type { Answers } from '../../protocol/network/server-messages';
import type { BlockRequest } from '../../sim/request-queue';
import type { Simulation } from '../../sim/simulation';
import type { Task, Watcher } from '../../sim/task';
import type { Author } from './journal';
import { type Approve, proposeRequest, proposeUndoing, proposeUpload } from './proposals';
import { undoChange } from './undo-change';
import { uploadChange } from './upload-change';
import type { UndoStacks } from './undo-stacks';
import type { LogFilter, WorldStore } from './world-store';

export type ChangeAnswer = Answers[ChangeAsk['type']];

export interface ChangeContext {
  simulation: Simulation;
  store: WorldStore;
  author: Author;
  stacks: UndoStacks;
  /** For a `write`. */
  uploads: StoredColumn[];
  watcher: Watcher;
  /** Milliseconds since 1970. */
  now(): number;
  /** Ends once all that has been written so far is in the store. */
  committed(): Task;
  /** A game's own rules, if it has any. */
  approve?: Approve;
}

/** A click reaches a block whose nearest corner is within reach, and the other half of a door beyond that. */
const REACH_MARGIN_BLOCKS = 4;

/** From the top of the world to its bottom takes about this long. */
const MAX_FALL_MS = 12_000;

export function isCancellation(error: unknown): boolean {
  return error instanceof InputError && error.code === 'cancelled';
}

export function* serveChange(ask: ChangeAsk, context: ChangeContext): Task<ChangeAnswer> {
  const { stacks, author } = context;
  if (ask.type === 'undo' || ask.type === 'redo') return yield* stepHistory(ask.type, context);
  let isCancelled = false;
  try {
    return yield* makeChange(ask, context);
  } catch (error) {
    isCancelled = isCancellation(error);
    throw error;
  } finally {
    // Even one that a full disk stopped half way can be undone.
    const triggersUpdates = ask.type === 'write' ? ask.triggersUpdates : ask.type !== 'revert';
    if (author.hasWritten && !isCancelled) stacks.record({ step: author.step, triggersUpdates });
  }
}

function* makeChange(ask: Exclude<ChangeAsk, { type: Direction }>, context: ChangeContext): Task<ChangeAnswer> {
  const { simulation, author, watcher, approve } = context;
  switch (ask.type) {
    case 'rollBack':
      return yield* takeBack(
        ask.type,
        { player: ask.player, since: context.now() - ask.agoMs, beforeStep: author.step },
        true,
        context,
      );
    case 'write': {
      const change = yield* uploadChange(simulation.world, context.store, context.uploads, ask.box, watcher);
      if (approve) yield* proposeUpload(approve, change.patches, change.extras, watcher);
      yield* simulation.editor.apply(change, ask.triggersUpdates ? 'exact' : 'none', watcher);
      return ask.triggersUpdates ? change.changedCount : change.cellCount;
    }
    default: {
      const request = toRequest(ask, simulation);
      if (approve) yield* proposeRequest(approve, request, simulation);
      return (yield* simulation.requests.answerTo(request, watcher)) as ChangeAnswer;
    }
  }
}

/** A step that others have since built over changes nothing, so the one before it is taken instead. */
function* stepHistory(direction: Direction, context: ChangeContext): Task<boolean> {
  const { stacks, author } = context;
  for (let last; (last = stacks.next(direction)); stacks.drop(direction)) {
    const { step, triggersUpdates } = last;
    yield* takeBack(direction, { step }, triggersUpdates, context);
    if (author.hasWritten) {
      stacks.advance(direction, { step: author.step, triggersUpdates });
      return true;
    }
    yield 'working';
  }
  return false;
}

/** The log has cells, so a block that is in the air cannot be taken back until it has landed. */
function* untilLanded(filter: LogFilter, { simulation: { entities }, store, now, committed }: ChangeContext): Task {
  if (entities.fallingBlocks.size === 0) return;
  yield* committed();
  const columns = new Set(store.loggedColumns(filter).map(({ key }) => key));
  const isFalling = (): boolean => [...entities.fallingBlocks].some(({ column }) => columns.has(column));
  for (const deadline = now() + MAX_FALL_MS; isFalling() && now() < deadline;) yield 'waiting';
}

/** Returns how many cells it changed. */
function* takeBack(
  kind: Direction | 'rollBack',
  filter: LogFilter,
  triggersUpdates: boolean,
  context: ChangeContext,
): Task<number> {
  const { simulation, store, watcher, approve } = context;
  yield* untilLanded(filter, context);
  yield* context.committed();
  if (approve) yield* proposeUndoing(approve, kind, store, filter, watcher);
  const change = undoChange(store, simulation.store.blocks, filter);
  if (!change) return 0;
  return (yield* simulation.editor.apply(change, triggersUpdates ? 'restored' : 'none', watcher)).cellCount;
}

/** It makes the checks that a page makes, since a client may not have. */
function toRequest(
  ask: Extract<ChangeAsk, { type: 'edit' | 'act' | 'fill' | 'revert' }>,
  { world }: Simulation,
): BlockRequest {
  const id = 0;
  switch (ask.type) {
    case 'edit': {
      for (const { position } of ask.edits) checkHeight(world, position[1]);
      const edits = ask.edits.map(({ position, state }) => ({ position, state: parseState(state) }));
      return { type: 'edit', id, ask: { edits, exact: ask.exact } };
    }
    case 'act': {
      const { action } = ask;
      const isInReach = (position: Vec3): boolean =>
        position.every((at, axis) => Math.abs(at - action.eye.position[axis]) <= action.reach + REACH_MARGIN_BLOCKS);
      if (ask.seen.length === 0 || !ask.seen.every(({ position }) => isInReach(position)))
        throw new InputError('That block is out of reach.');
      const seen = ask.seen.map(({ position, state }): BlockEdit => ({ position, state: parseState(state) }));
      return { type: 'act', id, ask: { action, seen } };
    }
    case 'fill': {
      const box = boundsBetween(ask.low, ask.high);
      checkBox(world, box, 'a fill');
      return { type: 'fill', id, ask: { from: box.low, to: box.high, state: parseState(ask.state), exact: ask.exact } };
    }
    case 'revert': {
      const box = boundsBetween(ask.low, ask.high);
      checkSelection(world, box);
      return { type: 'revert', id, ask: box };
    }
  }
}
