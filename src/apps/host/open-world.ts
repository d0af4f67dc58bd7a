import { KNOWN_STATE } from '../../engine/blocks/state-tables';
import type { StoredColumn } from '../../engine/storage/column-record';
import { LightEngine } from '../../engine/light/light-engine';
import type { MeshOptions } from '../../engine/meshing/mesh-section';
import { Simulation } from '../../engine/rules/simulation';
import type { Opening, SendToPage, Viewpoint } from '../../protocol/host-messages';
import type { WorldEvent } from '../../engine/world/activity';
import type { Column } from '../../engine/world/column';
import { ChangedSections } from '../../sim/changed-sections';
import { ColumnStore } from '../../sim/column-store';
import { CopyStream } from '../../stream/copy-stream';
import { ChangeRecorder } from '../../sim/editing/change-recorder';
import { Editor } from '../../sim/editing/editor';
import { FarEdits } from '../../stream/far-edits';
import { FarStream } from '../../stream/far-stream';
import type { WorldSource } from '../../sim/sources/world-source';
import { type ColumnPosition, isNear, loadOrder } from '../../stream/load-order';
import { MeshStream } from '../../stream/mesh-stream';
import { PackingWorld } from '../../sim/packing-world';
import type { ColorMaps } from '../../stream/padded-tints';
import { type BlockRequest, RequestQueue } from '../../sim/request-queue';
import { Residency } from '../../sim/residency';
import type { PoolOwner, WorkerPool } from '../../protocol/worker-pool';

/** Kept past the view distance, so that pacing across a border does not reload anything. */
const MESH_MARGIN_COLUMNS = 1;
/** What the world does by itself is handed over to be saved this often. An edit is handed over at once. */
const TICKS_BETWEEN_SAVES = 15;
/** A host that falls further behind than this lets the world run slow. */
const MAX_TICKS_DUE = 4;
/** More of either than this cannot be told apart on screen. */
const MAX_EVENTS_SENT = 32;
const MAX_FALLING_SENT = 512;

function asKnown<Item extends { state: number }>(item: Item): Item {
  return { ...item, state: KNOWN_STATE[item.state] };
}

/** A world that is being played: it decides what to do next with requests, ticks, light and streaming. */
export class OpenWorld {
  private readonly world: PackingWorld;
  private readonly changed: ChangedSections;
  private readonly light: LightEngine;
  private readonly simulation: Simulation;
  private readonly store: ColumnStore;
  private readonly residency: Residency;
  private readonly editor: Editor;
  private readonly requests: RequestQueue;
  private readonly meshes: MeshStream;
  private readonly copies: CopyStream;
  private readonly farEdits: FarEdits;
  private readonly far: FarStream | undefined;

  private viewpoint: Viewpoint | null = null;
  /** The columns in view that the page may lack, most urgent first, or null if the list must be made again. */
  private unsent: ColumnPosition[] | null = null;
  private readonly awaitingNear: (() => void)[] = [];
  private readonly awaitingFar: (() => void)[] = [];
  private readonly events: WorldEvent[] = [];
  private fallingWereSent = false;
  private ticksDue = 0;
  private ticksSinceSave = 0;
  private saveIsOwed = false;
  private showIsOwed = false;

  constructor(
    private readonly opening: Opening,
    land: WorldSource,
    private readonly pool: WorkerPool,
    owner: PoolOwner,
    private readonly send: SendToPage,
  ) {
    const { range } = land.shape;
    const world = (this.world = new PackingWorld(range));
    const changed = (this.changed = new ChangedSections(range));
    const light = (this.light = new LightEngine(world, (x, y, z) => changed.markCell(x, y, z)));
    const simulation = (this.simulation = new Simulation({
      minY: world.minY,
      maxY: world.maxY,
      getBlock: (x, y, z) => this.store.blocks.getBlock(x, y, z),
      setBlock: (x, y, z, state) => this.editor.writer.setBlock(x, y, z, state),
      isActive: (x, z) => this.store.isLoadedAround(x, z),
      onActivityChanged: (x, z) => this.store.markChanged(x, z),
      onEvent: (event) => void (this.events.length < MAX_EVENTS_SENT && this.events.push(event)),
    }));
    const store = (this.store = new ColumnStore(opening.savedColumns, { world, light, simulation, land, send }));
    const residency = (this.residency = new Residency(store));
    this.meshes = new MeshStream(world, pool, send);
    this.copies = new CopyStream(world, send);
    this.farEdits = new FarEdits(store.saved, land, send);
    this.far = land.far && new FarStream(land.far, this.farEdits, send, owner.onChange);
    this.editor = new Editor({
      world,
      light,
      store,
      residency,
      changed,
      simulation: opening.simulationDisabled ? null : simulation,
      onColumnRemade: (column) => this.resend(column),
      save: () => this.save(),
    });
    this.requests = new RequestQueue({ world: store.blocks, store, editor: this.editor, residency, owner, send });
    if (opening.history) this.requests.history.restore(opening.history, () => new ChangeRecorder(simulation.fallingIn));
  }

  moveTo(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.meshes.dropWhere((column) => !isNear(viewpoint, column, MESH_MARGIN_COLUMNS));
    this.meshes.follow(viewpoint);
    this.residency.follow(viewpoint);
    this.far?.follow(viewpoint);
    this.unsent = null;
  }

  remesh(options: MeshOptions): void {
    this.meshes.restart(options);
    this.far?.restart();
    this.unsent = null;
  }

  /** Call when the resource packs have changed. */
  restyle(colorMaps: ColorMaps | undefined): void {
    this.meshes.colorMaps = colorMaps;
    this.meshes.restart();
    this.far?.restart();
    this.unsent = null;
  }

  cancel(): void {
    this.requests.cancel();
  }

  receiveColumn(stored: StoredColumn, isForFar = false): void {
    (isForFar ? this.farEdits : this.store).receive(stored);
  }

  enqueue(request: BlockRequest): void {
    this.requests.add(request);
  }

  whenSettled(withFar: boolean, listener: () => void): void {
    (withFar ? this.awaitingFar : this.awaitingNear).push(listener);
  }

  /** Call twenty times a second. Returns whether there is now work to do. */
  tick(): boolean {
    this.meshes.catchUp();
    if (this.opening.simulationDisabled) return false;
    if (!this.simulation.isIdle) this.ticksDue = Math.min(this.ticksDue + 1, MAX_TICKS_DUE);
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
    if (ticks) {
      this.ticksDue--;
      this.editor.writer.recording(requests.history.aftermath(), () => this.simulation.tick());
    }
    while (!light.isIdle && hasTime()) light.runSlice();
    const isInBurst =
      requests.isInBurst && !this.showIsOwed && this.awaitingNear.length + this.awaitingFar.length === 0;
    // An edit's shape is shown at once, even if its light needs longer.
    const mayHaveSimulated = this.showIsOwed || ticks;
    if (mayHaveSimulated || (light.isIdle && !isInBurst)) this.sendChanges(mayHaveSimulated);
    this.showIsOwed = false;
    // Encoding a column takes milliseconds, which the picture need not wait for.
    if (this.saveIsOwed || this.ticksSinceSave >= TICKS_BETWEEN_SAVES) this.save(isInBurst);
    if (!light.isIdle || !hasTime()) return true;

    for (const answer of requests.takeAnswers()) this.send(answer);
    this.residency.unloadStrays();
    if (this.viewpoint) this.copies.follow(this.viewpoint);
    const nearIsDone = this.stream(hasTime);
    if (nearIsDone) this.meshes.catchUp();
    const farIsDone = this.far?.work(nearIsDone) ?? true;
    if (farIsDone) this.farEdits.freeMemory();
    // A column that is packed before its neighbours are meshed would only be unpacked again for each of them.
    const mayPack = (column: Column): boolean =>
      this.store.isUntouched(column) && (nearIsDone || this.meshes.isSentAround(column));
    if (requests.isEmpty) this.world.packOldest(mayPack, hasTime);
    if (nearIsDone && requests.isEmpty)
      for (const listener of [...this.awaitingNear.splice(0), ...(farIsDone ? this.awaitingFar.splice(0) : [])])
        listener();
    return !light.isIdle || !hasTime() || this.ticksDue > 0 || !(requests.isEmpty || isWaiting);
  }

  /** In a burst, columns are handed over as they are, and again at its end, compressed. */
  private save(isInBurst = false): void {
    this.ticksSinceSave = 0;
    this.saveIsOwed = false;
    const columns = this.store.takeChanges(!isInBurst);
    const [history, made] = [this.requests.history.takeUpdate(), this.requests.takeChangesMade()];
    if (columns.length + made.length > 0 || history) {
      const answers = isInBurst && this.light.isIdle ? this.requests.takeAnswers() : [];
      this.send({ type: 'columnsChanged', columns, history, made, answers });
    }
    this.far?.noteEdits(columns.filter((column) => !this.store.isHandedOverAgain(column)));
  }

  private resend(column: ColumnPosition): void {
    this.meshes.invalidate(column);
    this.copies.invalidate(column);
    this.unsent = null;
  }

  private sendChanges(mayHaveSimulated: boolean): void {
    const changed = this.changed.take();
    this.meshes.refresh(changed);
    this.copies.refresh(changed);
    if (!mayHaveSimulated) return;
    const falling = [...this.simulation.falling()].slice(0, MAX_FALLING_SENT);
    if (falling.length > 0 || this.fallingWereSent || this.events.length > 0)
      this.send({
        type: 'simulationUpdate',
        falling: falling.map(asKnown),
        events: this.events.splice(0).map(asKnown),
      });
    this.fallingWereSent = falling.length > 0;
  }

  /** Returns whether every column in view has been sent. */
  private stream(hasTime: () => boolean): boolean {
    const unsent = (this.unsent ??= this.viewpoint ? loadOrder(this.viewpoint) : []);
    let visited = 0;
    const stillUnsent: ColumnPosition[] = [];
    for (
      ;
      visited < unsent.length && this.pool.hasRoom && this.store.hasRoom && this.light.isIdle && hasTime();
      visited++
    ) {
      const column = unsent[visited];
      const status = this.meshes.status(column);
      if (status === 'sent') continue;
      stillUnsent.push(column);
      if (status !== 'wanted' || !this.store.loadAround(column.x, column.z) || !this.light.isIdle) continue;
      this.meshes.meshColumn(column);
      this.far?.noteNearColumn();
    }
    unsent.splice(0, visited, ...stillUnsent);
    return unsent.length === 0;
  }
}
