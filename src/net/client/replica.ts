// Loaded only by a page that joins a server.
import { boundsBetween, columnKey, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { knownStateFromText, stateToText } from '../../engine/blocks/foreign-states';
import type { BlockEdit } from '../../engine/world/world';
import type { FromHost, Opening, Request, SendToPage, Viewpoint } from '../../protocol/host-messages';
import type { Ask } from '../../protocol/network/client-messages';
import type { Outcome, ServerMessage } from '../../protocol/network/server-messages';
import { unpackKeys } from '../../protocol/network/wire';
import { VolumeChange } from '../../sim/block-volumes';
import { decideAction } from '../../sim/decide-action';
import { changeOf } from '../../sim/editing/change-recorder';
import { type BlockRequest, CHANGES, rulesFor } from '../../sim/request-queue';
import { Simulation, type SimulationOwner } from '../../sim/simulation';
import type { WorldSource } from '../../sim/sources/world-source';
import { type Task, Watcher } from '../../sim/task';
import { ColumnSync, type FarViewer } from './column-sync';
import { EntitySync, type EntityViewer } from './entities/entity-sync';
import type { LineRequest, ServerLine } from './server-line';
import { toUploads } from './uploads';

/** A page's requests count from 0, and each has two ids on the line: its own, and that of the `sync` that may follow it. */
const lineId = (request: number, isSync = false): number => request * 2 + Number(isSync);

const named = (edits: BlockEdit[]): { position: Vec3; state: string }[] =>
  edits.map(({ position, state }) => ({ position, state: stateToText(state) }));

type ChangeRequest = Extract<Request, { type: (typeof CHANGES)[number] }>;
type Sent = Pick<LineRequest, 'ask' | 'uploads'>;

const isChange = (request: BlockRequest): request is ChangeRequest => CHANGES.some((type) => type === request.type);

/**
 * A client's copy of a server's world. It is a simulation that generates, lights and reads for itself, but is told what changes. A small
 * edit shows in it at once, and any other when the server has made it.
 */
export class Replica {
  readonly simulation: Simulation;
  readonly entities: EntitySync;
  private readonly columns: ColumnSync;
  /** How many changes have been sent that do not show until they are answered. Reads wait for them. */
  private unshownCount = 0;
  /** For the page, once what came before them has been written and lit. */
  private readonly outcomes: { message: FromHost; isUnshown: boolean; cells: Vec3[] }[] = [];
  private writing: Task | null = null;
  private current: { id: number; watcher: Watcher } | undefined;

  constructor(
    opening: Opening,
    source: WorldSource,
    private readonly owner: SimulationOwner,
    private readonly send: SendToPage,
    private readonly line: ServerLine,
    edited: number[],
    private readonly view: () => FarViewer & { entities: EntityViewer; viewpoint: Viewpoint | null },
  ) {
    const saved = { savedColumns: unpackKeys(edited), savedEntities: [], history: null };
    const fromSimulation: SendToPage = (message, transfer) => this.forward(message, transfer);
    this.simulation = new Simulation({ ...opening, ...saved }, source, owner, fromSimulation, 'replica');
    this.columns = new ColumnSync(this.simulation, line, view);
    this.entities = new EntitySync(this.simulation.entities, line, owner.nowMilliseconds, () => view().entities);
  }

  /** Takes what the simulation or its view sends. Columns are asked of the server, not of the page. */
  readonly forward: SendToPage = (message, transfer) => {
    if (message.type === 'columnWanted') this.columns.want(columnKey(message.x, message.z), message.isForFar);
    // The server reports it, and sets it aside.
    else if (message.type !== 'columnDamaged') this.send(message, transfer);
  };

  receive(message: ServerMessage): void {
    const { columns, simulation } = this;
    this.owner.onChange();
    if (Array.isArray(message)) return columns.receiveRuns(message);
    switch (message.type) {
      case 'welcome':
        columns.rejoin(message.edited);
        break;
      case 'names':
        return columns.receiveNames(message.names);
      case 'edited':
        return columns.noteEdited(unpackKeys(message.keys));
      case 'column':
        return message.isFetched
          ? columns.receiveFetched(message.key, message.bytes)
          : columns.receiveRecord(message.key, message.bytes);
      case 'sky':
        simulation.clock.set(message.time);
        return simulation.weather.set(message.weather);
      case 'events':
        return simulation.events.emit('stepped', {
          events: message.events.map((event) => ({ ...event, state: knownStateFromText(event.state) })),
        });
    }
    this.entities.receive(message);
  }

  enqueue(request: BlockRequest): void {
    const { requests } = this.simulation;
    if (isChange(request)) return requests.addTask(this.change(request));
    requests.addTask(this.untilShown());
    requests.add(request);
  }

  /** Asks the server for something that changes no block. */
  ask({ id, ask }: Extract<Request, { type: 'askServer' }>): void {
    this.line.ask({
      id: lineId(id),
      ask,
      onProgress: (share) => this.send({ type: 'progress', id, share }),
      onOutcome: (outcome) => {
        if (ask.type === 'profile' && 'answer' in outcome) this.line.rejoinWith({ name: undefined, color: undefined });
        if (ask.type === 'replaceSecret' && 'answer' in outcome && ask.role === this.line.welcome?.you.role)
          this.line.rejoinWith({ secret: outcome.answer as string });
        this.settle(id, outcome, false);
      },
    });
  }

  cancel(id: number): void {
    if (this.current?.id === id) this.current.watcher.isCancelled = true;
    this.simulation.cancel(id);
    this.line.cancel(lineId(id));
  }

  /** Call twenty times a second. */
  tick(): void {
    this.entities.tick(this.view().viewpoint);
    this.columns.updateWatch();
  }

  /** In place of the simulation's. */
  work(hasTime: () => boolean): boolean {
    const { simulation, columns } = this;
    if (!this.writing && columns.isBehind) this.writing = columns.write();
    while (this.writing && hasTime()) if (this.writing.next().done) this.writing = null;
    if (this.writing) return true;
    const hasMore = simulation.work(hasTime);
    columns.sendWants();
    if (columns.isBehind) return true;
    if (hasMore && !simulation.isLightSettled) return true;
    const outcomes = this.outcomes.splice(0);
    for (const { message, isUnshown, cells } of outcomes) {
      this.send(message);
      this.unshownCount -= Number(isUnshown);
      // The page has held its own guess in its copy until now.
      for (const cell of cells) simulation.changed.markCell(...cell);
    }
    return hasMore || outcomes.length > 0;
  }

  private *untilShown(): Task {
    while (this.unshownCount > 0) yield 'waiting';
  }

  private *change(request: ChangeRequest): Task {
    const { id } = request;
    const onProgress = (share: number): void => this.send({ type: 'progress', id, share });
    const watcher = new Watcher(onProgress, this.owner.onChange);
    this.current = { id, watcher };
    this.simulation.requests.isInBurst = false;
    let sent: Sent | null;
    try {
      sent = yield* this.prepare(request, watcher);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.settle(id, { refusal: error.message, code: error.code }, false);
    }
    if (!sent) return this.settle(id, { answer: false }, false);
    const edits = request.type === 'edit' ? request.ask.edits : [];
    const isUnshown = request.type !== 'edit' && request.type !== 'act';
    this.unshownCount += Number(isUnshown);
    // The server must be watching whatever has been loaded for it.
    this.columns.updateWatch();
    const onOutcome = (outcome: Outcome): void => {
      this.columns.predictions.noteOutcome(id);
      if (!isUnshown) return this.settle(id, outcome, false, edits);
      // A column may have started to load meanwhile, from before the change.
      this.columns.updateWatch();
      this.line.ask({ id: lineId(id, true), ask: { type: 'sync' }, onOutcome: () => this.settle(id, outcome, true) });
    };
    this.line.ask({ id: lineId(id), ...sent, onProgress, onOutcome });
  }

  /** Shows a small edit, and gives what to send. Null means that there is nothing to do. */
  private *prepare(request: ChangeRequest, watcher: Watcher): Task<Sent | null> {
    const { simulation } = this;
    switch (request.type) {
      case 'edit': {
        const { edits, exact } = request.ask;
        yield* this.predict(request.id, edits, exact, watcher);
        return { ask: { type: 'edit', edits: named(edits), exact } };
      }
      case 'act': {
        const edits = yield* decideAction(simulation.world, simulation.residency, request.ask);
        if (edits.length === 0) return null;
        yield* this.predict(request.id, edits, false, watcher);
        return { ask: { type: 'act', action: request.ask.action, seen: named(request.ask.seen) } as Ask };
      }
      case 'fill': {
        const { from, to, state, exact } = request.ask;
        return { ask: { type: 'fill', ...boundsBetween(from, to), state: stateToText(state), exact } };
      }
      case 'revert':
        return { ask: { type: 'revert', ...request.ask } };
      case 'setBlocks': {
        const change = new VolumeChange(request.ask);
        const ask = { type: 'write', triggersUpdates: true, box: change.patches[0]?.box ?? null } as const;
        return { ask, uploads: yield* toUploads(change, watcher) };
      }
      case 'paste': {
        const change = (yield* simulation.requests.openClipboard(watcher)).changeToPaste(request.ask);
        return {
          ask: { type: 'write', triggersUpdates: false, box: null },
          uploads: yield* toUploads(change, watcher),
        };
      }
      default:
        return { ask: { type: request.type } };
    }
  }

  private *predict(id: number, edits: BlockEdit[], exact: boolean, watcher: Watcher): Task {
    const reverse = yield* this.simulation.editor.apply(changeOf(edits), rulesFor({ exact }), watcher);
    this.columns.predictions.add(id, reverse.toChange());
  }

  private settle(id: number, outcome: Outcome, isUnshown: boolean, edits: BlockEdit[] = []): void {
    const message: FromHost =
      'answer' in outcome
        ? { type: 'answer', id, answer: outcome.answer }
        : { type: 'refusal', id, message: outcome.refusal, code: outcome.code };
    this.outcomes.push({ message, isUnshown, cells: edits.map(({ position }) => position) });
    this.owner.onChange();
  }
}
