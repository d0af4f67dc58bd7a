import { columnKey } from '../core/coordinates';
import { Emitter } from '../core/emitter';
import { EntityWorld } from '../engine/entities/entity-world';
import { moveEntities } from '../engine/entities/motion';
import { LightEngine } from '../engine/light/light-engine';
import { BlockUpdates } from '../engine/rules/block-updates';
import type { StoredColumn } from '../engine/storage/column-record';
import { EntityRecords } from '../engine/storage/entity-records';
import type { WorldEvent } from '../engine/world/activity';
import type { Column } from '../engine/world/column';
import type { EntityBatch } from '../protocol/entity-messages';
import type { Opening, SendToPage } from '../protocol/host-messages';
import { ChangedSections } from './changed-sections';
import { ColumnStore } from './column-store';
import { ChangeRecorder } from './editing/change-recorder';
import { History } from './editing/history';
import { Editor } from './editing/editor';
import { applyBatch } from './entity-batches';
import { PackingWorld } from './packing-world';
import { type BlockRequest, RequestQueue } from './request-queue';
import { Residency } from './residency';
import type { WorldSource } from './sources/world-source';
import { keepsLoaded, type Viewer } from './viewer';
import { BlockChangeLog } from './editing/block-change-log';
import { DayClock } from './day-clock';
import { WorldWeather } from './world-weather';
import type { ClipboardOwner } from './clipboard';

/** What the world does by itself is handed over to be saved this often. An edit is handed over at once. */
const TICKS_BETWEEN_SAVES = 15;
/** A simulation that falls further behind than this lets the world run slow. */
const MAX_TICKS_DUE = 4;

/** How many columns stay loaded after requests have needed them. A server has no viewers to go by. */
const RECENT_COLUMNS = { alone: 128, replica: 128, server: 1600 };

/**
 * A `server` has no light, since nobody draws it. Each of its players has a `replica`, in which nothing flows or falls
 * by itself. Neither keeps an undo history.
 */
export type Role = keyof typeof RECENT_COLUMNS;

export interface SimulationOwner extends ClipboardOwner {
  nowMilliseconds(): number;
}

export interface SimulationEvents {
  /** A tick or an edit is over. It gives what has happened since the last step. */
  stepped: { events: WorldEvent[] };
}

/**
 * Owns a world: its blocks and light, entities, ticks, time, weather, editing, undo and what is to be saved. It
 * serves any number of viewers, and draws nothing. Answers to requests, and columns to save, go to `send`.
 */
export class Simulation {
  readonly events = new Emitter<SimulationEvents>();
  /** The lit columns. Viewers only read it. */
  readonly world: PackingWorld;
  readonly store: ColumnStore;
  readonly clock: DayClock;
  readonly weather: WorldWeather;
  readonly entities = new EntityWorld();
  readonly changed: ChangedSections;
  readonly blockUpdates: BlockUpdates;
  readonly residency: Residency;
  readonly editor: Editor;
  readonly requests: RequestQueue;
  private readonly entityRecords: EntityRecords;
  private readonly light: LightEngine;
  private readonly history: History | null;
  private changeLog: BlockChangeLog | undefined;
  /** Whoever has waited longest for a turn is first. */
  private readonly viewers = new Set<Viewer>();

  private readonly worldEvents: WorldEvent[] = [];
  /** In a world that is only shown, entities keep still until a script touches one. */
  private movesEntities: boolean;
  private ticksDue = 0;
  private ticksSinceSave = 0;
  private saveIsOwed = false;
  private showIsOwed = false;

  constructor(
    private readonly options: Pick<Opening, 'savedColumns' | 'savedEntities' | 'history' | 'simulationDisabled'>,
    readonly source: WorldSource,
    private readonly owner: SimulationOwner,
    private readonly send: SendToPage,
    private readonly role: Role = 'alone',
  ) {
    const { range } = source.shape;
    this.clock = new DayClock(owner.nowMilliseconds);
    this.weather = new WorldWeather(owner.nowMilliseconds);
    this.movesEntities = !options.simulationDisabled;
    this.entityRecords = new EntityRecords(this.entities, options.savedEntities);
    for (const problem of this.entityRecords.damage) send({ type: 'entitiesDamaged', problem });
    const world = (this.world = new PackingWorld(range));
    const changed = (this.changed = new ChangedSections(range));
    this.light = new LightEngine(world, (x, y, z) => changed.markCell(x, y, z));
    const light = role === 'server' ? null : this.light;
    const history = (this.history = role === 'alone' ? new History() : null);
    const blockUpdates = (this.blockUpdates = new BlockUpdates({
      minY: world.minY,
      maxY: world.maxY,
      entities: this.entities,
      getBlock: (x, y, z) => this.store.blocks.getBlock(x, y, z),
      setBlock: (x, y, z, state) => this.editor.writer.setBlock(x, y, z, state),
      isActive: (x, z) => this.store.isLoadedAround(x, z),
      onActivityChanged: (x, z) => this.store.markChanged(x, z),
      // A replica hears of these from its server, even where it has foreseen them.
      onEvent: (event) => void (role === 'replica' || this.worldEvents.push(event)),
    }));
    const isReplica = role === 'replica';
    const store = (this.store = new ColumnStore(options.savedColumns, {
      world,
      light,
      isReplica,
      blockUpdates,
      source,
      send,
    }));
    const residency = (this.residency = new Residency(store, this.viewers, RECENT_COLUMNS[role], light !== null));
    this.editor = new Editor({
      world,
      light,
      store,
      residency,
      changed,
      blockUpdates: options.simulationDisabled ? null : blockUpdates,
      onColumnRemade: (column) => this.viewers.forEach((viewer) => viewer.columnRemade(column)),
      save: () => this.save(),
    });
    this.requests = new RequestQueue({
      world: store.blocks,
      store,
      source,
      editor: this.editor,
      residency,
      history,
      owner,
      send,
    });
    if (options.history) history?.restore(options.history, () => new ChangeRecorder(blockUpdates.fallingIn));
  }

  /** Loading a column unsettles the light at its borders. */
  get isLightSettled(): boolean {
    return this.light.isIdle;
  }

  get hasRequests(): boolean {
    return !this.requests.isEmpty;
  }

  addViewer(viewer: Viewer): void {
    this.viewers.add(viewer);
  }

  removeViewer(viewer: Viewer): void {
    this.viewers.delete(viewer);
    this.viewerMoved();
  }

  /** Lets go of the columns that no viewer is near any more. */
  viewerMoved(): void {
    this.residency.review();
    this.wake();
  }

  /** Asks for `work` to be called soon. */
  readonly wake = (): void => this.owner.onChange();

  enqueue(request: BlockRequest): void {
    this.requests.add(request);
  }

  cancel(id: number): void {
    this.requests.cancel(id);
  }

  /** While this is on, every change to a block is sent, ahead of the answer to whatever made it. */
  watchBlocks(isOn: boolean): void {
    this.editor.writer.log = this.changeLog = isOn ? (this.changeLog ?? new BlockChangeLog()) : undefined;
  }

  /** Takes a column that was asked of the save. */
  receiveColumn(stored: StoredColumn): void {
    this.store.receive(stored);
  }

  /** Returns the ticket of each entity that it spawned, by its id. */
  changeEntities(batch: EntityBatch): Map<number, number> {
    const { tickets, needsSaving } = applyBatch(this.entities, batch);
    this.movesEntities ||= tickets.size + batch.motion.length > 0 || batch.restored !== undefined;
    this.saveIsOwed ||= needsSaving;
    return tickets;
  }

  /** Call twenty times a second. Returns whether there is now work to do. */
  tick(): boolean {
    this.clock.tick();
    this.weather.tick();
    if (this.role === 'replica') return false;
    // They change no block, so they need not wait for light or for a large edit.
    if (this.role === 'server' || (this.movesEntities && [...this.viewers].some((viewer) => !viewer.isPaused)))
      moveEntities(this.entities, this.world, (x, z) => this.store.isLoadedAround(x, z));
    if (this.options.simulationDisabled) return false;
    if (!this.blockUpdates.isIdle) this.ticksDue = Math.min(this.ticksDue + 1, MAX_TICKS_DUE);
    return ++this.ticksSinceSave >= TICKS_BETWEEN_SAVES || this.ticksDue > 0;
  }

  /** Does what can be done now. Returns true if it stopped for lack of time, and should be called again. */
  work(hasTime: () => boolean): boolean {
    const { light, requests } = this;
    const { finishedAny, mustShow, isWaiting } = requests.run(hasTime);
    this.saveIsOwed ||= finishedAny;
    this.showIsOwed ||= mustShow;
    if (this.editor.isMidChange) return !isWaiting;

    const ticks = this.ticksDue > 0 && light.isIdle;
    if (ticks) this.runTick();
    while (!light.isIdle && hasTime()) light.runSlice();
    const isInBurst =
      requests.isInBurst && !this.showIsOwed && ![...this.viewers].some((viewer) => viewer.isAwaitingChanges);
    // An edit's shape is shown at once, even if its light needs longer.
    const hasStepped = this.showIsOwed || ticks || this.worldEvents.length > 0;
    if (hasStepped || (light.isIdle && !isInBurst)) this.publishChanges(hasStepped);
    this.showIsOwed = false;
    // Encoding a column takes milliseconds, which the picture need not wait for.
    if (this.saveIsOwed || this.ticksSinceSave >= TICKS_BETWEEN_SAVES) this.save(isInBurst);
    if (!light.isIdle || !hasTime()) return true;

    for (const answer of requests.takeAnswers()) this.send(answer);
    this.residency.unloadStrays();
    this.serveViewers(hasTime);
    // A server loads few columns that it does not change, so packing would cost it more than it saves.
    if (requests.isEmpty && !isInBurst && this.role !== 'server')
      this.world.packOldest((column) => this.mayPack(column), hasTime);
    return !light.isIdle || !hasTime() || this.ticksDue > 0 || !(requests.isEmpty || isWaiting);
  }

  private runTick(): void {
    this.ticksDue--;
    this.editor.writer.recording(this.history?.sideEffects(), () => this.blockUpdates.tick());
  }

  /** They take turns at going first, so that one with much to load does not starve the rest. */
  private serveViewers(hasTime: () => boolean): void {
    const viewers = [...this.viewers];
    for (const viewer of viewers) if (this.light.isIdle) viewer.work(hasTime);
    if (this.viewers.delete(viewers[0])) this.viewers.add(viewers[0]);
  }

  private mayPack(column: Column): boolean {
    for (const viewer of this.viewers) if (keepsLoaded(viewer, column) && viewer.willRead(column)) return false;
    return this.store.isUntouched(column) && this.entities.inColumn(columnKey(column.x, column.z)).size === 0;
  }

  /** Hands over all that has changed. In a burst, columns are handed over as they are, and again at its end, compressed. */
  save(isInBurst = false): void {
    this.sendBlockChanges();
    this.ticksSinceSave = 0;
    this.saveIsOwed = false;
    const columns = this.store.takeChanges(!isInBurst);
    const entities = this.entityRecords.takeChanges();
    const [history, made] = [this.history?.takeUpdate() ?? null, this.requests.takeChangesMade()];
    if (columns.length + entities.length + made.length > 0 || history) {
      const answers = isInBurst && this.light.isIdle ? this.requests.takeAnswers() : [];
      this.send({ type: 'columnsChanged', columns, entities, history, made, answers });
    }
    const saved = columns.filter((column) => !this.store.isHandedOverAgain(column));
    for (const viewer of this.viewers) viewer.columnsSaved(saved);
  }

  private sendBlockChanges(): void {
    const changes = this.changeLog?.take();
    if (changes) this.send({ type: 'blocksChanged', changes }, [changes.runs.buffer as ArrayBuffer]);
  }

  private publishChanges(hasStepped: boolean): void {
    const sections = this.changed.take();
    for (const viewer of this.viewers) viewer.sectionsChanged(sections);
    this.sendBlockChanges();
    if (hasStepped) this.events.emit('stepped', { events: this.worldEvents.splice(0) });
  }
}
