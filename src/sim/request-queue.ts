import { stateToText } from '../engine/blocks/foreign-states';
import { fetched } from '../core/fetched';
import { InputError } from '../core/input-error';
import type { Direction } from '../protocol/history-messages';
import type { Answered, FromHost, Request, Requests, SendToPage } from '../protocol/host-messages';
import type { World } from '../engine/world/world';
import type { ColumnStore } from './column-store';
import type { Change } from './editing/change';
import { changeOf } from './editing/change-recorder';
import type { Editor, Rules } from './editing/editor';
import type { History, Step } from './editing/history';
import type { Residency } from './residency';
import type { WorldSource } from './sources/world-source';
import { type Task, Watcher } from './task';
import { decideAction } from './decide-action';
import { castRay } from './cast-ray';
import type { Clipboard, ClipboardOwner } from './clipboard';

type ClipboardRequest = Extract<
  Request,
  { type: 'loadClipboard' | 'copy' | 'restoreClipboard' | 'turnClipboard' | 'paste' | 'exportBox' }
>;
/** These must not be served twice. */
export const CHANGES = ['act', 'edit', 'fill', 'setBlocks', 'revert', 'paste', 'undo', 'redo'] as const;

export type BlockRequest =
  | ClipboardRequest
  | Extract<
      Request,
      { type: (typeof CHANGES)[number] | 'read' | 'getBlocks' | 'raycast' | 'findGround' | 'measureBuild' | 'flush' }
    >;

type RareRequests = typeof import('./rare-requests');

type Answer = Requests[BlockRequest['type']]['answer'];

interface Collaborators {
  world: World;
  store: ColumnStore;
  source: WorldSource;
  editor: Editor;
  residency: Residency;
  /** Null in a shared world, where undo goes by the server's log. */
  history: History | null;
  owner: ClipboardOwner;
  send: SendToPage;
}

/** Serves requests about blocks strictly in order, so that each sees all before it. */
export class RequestQueue {
  /** The last request, reads aside, was an edit that need not be shown yet. */
  isInBurst = false;
  private readonly tasks: Task[] = [];
  private readonly answers: FromHost[] = [];
  private readonly changesMade: Answered[] = [];
  private rare: RareRequests | undefined;
  private clipboard: Clipboard | undefined;
  private current: { id: number; watcher: Watcher } | undefined;

  constructor(private readonly parts: Collaborators) {}

  get isEmpty(): boolean {
    return this.tasks.length === 0;
  }

  add(request: BlockRequest): void {
    this.tasks.push(this.serve(request));
  }

  /** For work that must take its turn among the requests, and answers for itself. */
  addTask(task: Task): void {
    this.tasks.push(task);
  }

  cancel(id: number): void {
    if (this.current?.id === id) this.current.watcher.isCancelled = true;
  }

  /** Says whether it finished any request, whether any of those must be shown, and whether it now waits for a column or a worker. */
  run(hasTime: () => boolean): { finishedAny: boolean; mustShow: boolean; isWaiting: boolean } {
    let [finished, mustShow, isWaiting] = [0, false, false];
    while (finished < this.tasks.length && !isWaiting && hasTime()) {
      const { done, value } = this.tasks[finished].next();
      if (done) finished++;
      mustShow ||= done === true && !this.isInBurst;
      isWaiting = value === 'waiting';
    }
    this.tasks.splice(0, finished);
    return { finishedAny: finished > 0, mustShow, isWaiting };
  }

  /** The requests that have changed the world since the last call, with their answers. */
  takeChangesMade(): Answered[] {
    return this.changesMade.splice(0);
  }

  /** Call once what the finished requests did has been lit, shown and handed over. */
  takeAnswers(): FromHost[] {
    return this.answers.splice(0);
  }

  private *serve(request: BlockRequest): Task {
    const { id } = request;
    const { send, owner, store } = this.parts;
    const watcher = new Watcher((share) => send({ type: 'progress', id, share }), owner.onChange);
    this.current = { id, watcher };
    if (request.type !== 'read' && request.type !== 'raycast')
      this.isInBurst = request.type === 'edit' && request.ask.isInBurst === true;
    try {
      const answer = yield* store.withDrafts(this.answerTo(request, watcher));
      this.answers.push({ type: 'answer', id, answer });
      if (CHANGES.some((type) => type === request.type)) this.changesMade.push({ id, answer });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.answers.push({ type: 'refusal', id, message: error.message, code: error.code });
    }
  }

  /** Carries a request out, whatever is queued. */
  *answerTo(request: BlockRequest, watcher: Watcher): Task<Answer> {
    const { world, store, editor, residency, source } = this.parts;
    switch (request.type) {
      case 'edit':
        yield* this.change(changeOf(request.ask.edits), rulesFor(request.ask), watcher);
        return null;
      case 'act': {
        const edits = yield* decideAction(world, residency, request.ask);
        if (edits.length > 0) yield* this.change(changeOf(edits), 'shapes', watcher);
        return edits.length > 0;
      }
      case 'fill': {
        const change = new (yield* this.loadRare(watcher)).FillChange(world, request.ask);
        yield* this.change(change, rulesFor(request.ask), watcher);
        return change.changedCount;
      }
      case 'setBlocks': {
        const change = new (yield* this.loadRare(watcher)).VolumeChange(request.ask);
        yield* this.change(change, 'exact', watcher);
        return change.changedCount;
      }
      case 'getBlocks':
        return yield* (yield* this.loadRare(watcher)).readVolume(store, request.ask, watcher);
      case 'raycast':
        return yield* castRay(store, request.ask);
      case 'revert': {
        const { revertChange } = yield* this.loadRare(watcher);
        const reverse = yield* this.change(revertChange(request.ask, world, store), 'none', watcher);
        return { blockCount: reverse.record.cellCount, hasChanged: !reverse.record.isEmpty };
      }
      case 'undo':
      case 'redo':
        return yield* this.stepHistory(request.type, watcher);
      case 'read': {
        const [x, y, z] = request.ask;
        yield* residency.hold([{ x: x >> 4, z: z >> 4 }]);
        yield* editor.settleLight();
        return { state: stateToText(world.getBlock(x, y, z)), light: world.getLight(x, y, z) };
      }
      case 'findGround': {
        const { x, z } = request.ask;
        const { findGround } = yield* this.loadRare(watcher);
        yield* residency.hold([{ x: x >> 4, z: z >> 4 }]);
        return findGround(world, x, z);
      }
      case 'measureBuild':
        return source.measureBuild?.(yield* (yield* this.loadRare(watcher)).findEditedSections(store)) ?? null;
      case 'flush':
        return null;
      default:
        return yield* this.useClipboard(request, watcher);
    }
  }

  *openClipboard(watcher: Watcher): Task<Clipboard> {
    const { world, store, owner } = this.parts;
    return (this.clipboard ??= yield* watcher.waitFor(fetched(owner.openClipboard(world, store))));
  }

  private *loadRare(watcher: Watcher): Task<RareRequests> {
    return (this.rare ??= yield* watcher.waitFor(fetched(import('./rare-requests'))));
  }

  private *useClipboard(request: ClipboardRequest, watcher: Watcher): Task<Answer> {
    const clipboard = yield* this.openClipboard(watcher);
    switch (request.type) {
      case 'loadClipboard':
        return yield* clipboard.load(request.ask, watcher);
      case 'copy':
        return yield* clipboard.copy(request.ask, watcher);
      case 'restoreClipboard':
        yield* clipboard.restore(request.ask, watcher);
        return null;
      case 'exportBox':
        return yield* clipboard.exportBox(request.ask, watcher);
      case 'turnClipboard':
        return yield* clipboard.turn(request.ask, watcher);
      case 'paste': {
        const change = clipboard.changeToPaste(request.ask);
        yield* this.change(change, 'none', watcher);
        return change.cellCount;
      }
    }
  }

  private *stepHistory(direction: Direction, watcher: Watcher): Task<boolean> {
    const { history } = this.parts;
    const step = history?.next(direction);
    if (!history || !step) return false;
    const rules = step.triggersUpdates ? 'restored' : 'none';
    history.advance(direction, yield* this.apply(step.record.toChange(), rules, watcher));
    return true;
  }

  /** Makes a change that can be undone. */
  private *change(change: Change, rules: Rules, watcher: Watcher): Task<Step> {
    const reverse = yield* this.apply(change, rules, watcher);
    this.parts.history?.record(reverse);
    return reverse;
  }

  /** Returns the step that takes it back. */
  private *apply(change: Change, rules: Rules, watcher: Watcher): Task<Step> {
    return { record: yield* this.parts.editor.apply(change, rules, watcher), triggersUpdates: rules !== 'none' };
  }
}

export function rulesFor({ exact }: { exact: boolean }): Rules {
  return exact ? 'exact' : 'shapes';
}
