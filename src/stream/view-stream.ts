import { fetched } from '../core/fetched';
import type { ColumnPosition, Vec3 } from '../core/coordinates';
import { KNOWN_STATE } from '../engine/blocks/state-tables';
import type { MeshOptions } from '../engine/meshing/mesh-section';
import type { StoredColumn } from '../engine/storage/column-record';
import type { SendToPage, Viewpoint } from '../protocol/host-messages';
import type { WorkerPool } from '../sim/worker-pool';
import type { SectionPosition } from '../sim/changed-sections';
import type { Simulation, SimulationEvents } from '../sim/simulation';
import { isNear, keepsLoaded, type Viewer } from '../sim/viewer';
import { CopyStream } from './copy-stream';
import { EntityStream } from './entity-stream';
import { loadOrder } from './load-order';
import { MeshStream } from './mesh-stream';
import type { ColorMaps } from '../protocol/pack-messages';
import type { FarEdits } from './far-edits';
import type { FarStream } from './far-stream';

/** Kept past the view distance, so that pacing across a border does not reload anything. */
const MESH_MARGIN_COLUMNS = 1;
/** More than this cannot be told apart on screen. */
const MAX_EVENTS_SENT = 32;

/** Sends one viewer what it needs to draw a simulation: meshes, far tiles, entities, and a copy of the nearest blocks. */
export class ViewStream implements Viewer {
  viewpoint: Viewpoint | null = null;
  readonly entities: EntityStream;
  private readonly meshes: MeshStream;
  private readonly copies: CopyStream;
  private farEdits: FarEdits | undefined;
  private far: FarStream | undefined;
  private readonly stopListening: (() => void)[];

  /** The columns in view that the page may lack, most urgent first, or null if the list must be made again. */
  private unsent: ColumnPosition[] | null = null;
  private readonly awaitingNear: (() => void)[] = [];
  private readonly awaitingFar: (() => void)[] = [];

  constructor(
    private readonly simulation: Simulation,
    private readonly pool: WorkerPool,
    private readonly send: SendToPage,
  ) {
    const { world, source } = simulation;
    this.meshes = new MeshStream(world, pool, send, source.shape.drapesTurf);
    this.entities = new EntityStream(simulation, this, send);
    this.copies = new CopyStream(world, send);
    this.stopListening = [
      simulation.events.on('stepped', (step) => this.sendStep(step)),
      simulation.clock.events.on('announced', (time) => send({ type: 'timeOfDay', time })),
      simulation.weather.events.on('announced', (report) => send({ type: 'weather', report })),
    ];
    simulation.addViewer(this);
    send({ type: 'weather', report: simulation.weather.report });
  }

  get isAwaitingChanges(): boolean {
    return this.awaitingNear.length + this.awaitingFar.length > 0;
  }

  get isPaused(): boolean {
    return this.entities.isPaused;
  }

  close(): void {
    this.entities.player.leave();
    for (const stop of this.stopListening) stop();
    this.meshes.restart();
    this.far?.restart();
    this.simulation.removeViewer(this);
  }

  /** Fetches the code that far tiles need, before the first viewpoint that has any. It gives no promise if there is no need. */
  prepareFor({ far }: Viewpoint): Promise<void> | undefined {
    const { store, source, wake } = this.simulation;
    const farSource = source.far;
    if (!far?.distance || !farSource || this.far) return undefined;
    return fetched(import('./far-code')).then(({ FarEdits, FarStream }) => {
      this.farEdits = new FarEdits(store.saved, source, this.send);
      this.far = new FarStream(farSource, this.farEdits, this.send, wake);
    });
  }

  moveTo(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.meshes.dropWhere((column) => !isNear(viewpoint, column, MESH_MARGIN_COLUMNS));
    this.meshes.follow(viewpoint);
    this.far?.follow(viewpoint);
    this.unsent = null;
    this.simulation.viewerMoved();
  }

  /** Meshes and sends everything afresh. */
  remesh(options?: MeshOptions): void {
    this.meshes.restart(options);
    this.far?.restart();
    this.unsent = null;
  }

  /** Call when the resource packs have changed. */
  restyle(colorMaps: ColorMaps | undefined): void {
    this.meshes.colorMaps = colorMaps;
    this.remesh();
  }

  /** Takes a column that far terrain asked of the save. */
  receiveColumn(stored: StoredColumn): void {
    this.farEdits?.receive(stored);
  }

  /** Calls `listener` once no request is left and every column in view has been sent. */
  whenSettled(withFar: boolean, listener: () => void): void {
    (withFar ? this.awaitingFar : this.awaitingNear).push(listener);
    this.simulation.wake();
  }

  /** Call twenty times a second. */
  tick(): void {
    this.meshes.catchUp();
    this.entities.sendChanges();
  }

  sectionsChanged(sections: SectionPosition[]): void {
    this.meshes.refresh(sections);
    this.copies.refresh(sections);
  }

  columnRemade(column: ColumnPosition): void {
    this.meshes.invalidate(column);
    this.copies.invalidate(column);
    this.unsent = null;
  }

  columnsSaved(columns: ColumnPosition[]): void {
    this.far?.noteEdits(columns);
  }

  /** A column is read again as each of its neighbours is meshed. */
  willRead(column: ColumnPosition): boolean {
    return this.unsent?.length !== 0 && !this.meshes.isSentAround(column);
  }

  work(hasTime: () => boolean): void {
    if (this.viewpoint) this.copies.follow(this.viewpoint);
    const nearIsDone = this.meshColumns(hasTime);
    if (nearIsDone) {
      this.meshes.catchUp();
      this.meshes.freeMemory();
    }
    const farIsDone = this.far?.work(nearIsDone) ?? true;
    if (farIsDone) this.farEdits?.freeMemory();
    if (!nearIsDone || this.simulation.hasRequests) return;
    if (this.isAwaitingChanges) this.entities.sendChanges();
    for (const listener of [...this.awaitingNear.splice(0), ...(farIsDone ? this.awaitingFar.splice(0) : [])])
      listener();
  }

  private sendStep(step: SimulationEvents['stepped']): void {
    this.entities.sendChanges();
    const events = this.inView(step.events, MAX_EVENTS_SENT);
    if (events.length > 0) this.send({ type: 'simulationUpdate', events });
  }

  /** The first few that lie in this viewer's columns, with the states that the page knows them by. */
  private inView<Item extends { state: number; position: Vec3 }>(items: Item[], limit: number): Item[] {
    return items
      .filter(({ position }) => keepsLoaded(this, { x: position[0] >> 4, z: position[2] >> 4 }))
      .slice(0, limit)
      .map((item) => ({ ...item, state: KNOWN_STATE[item.state] }));
  }

  /** Returns whether every column in view has been sent. */
  private meshColumns(hasTime: () => boolean): boolean {
    const { simulation, pool } = this;
    const { store } = simulation;
    const unsent = (this.unsent ??= this.viewpoint ? loadOrder(this.viewpoint) : []);
    const mayGoOn = (): boolean => pool.hasRoom && store.hasRoom && simulation.isLightSettled && hasTime();
    const stillUnsent: ColumnPosition[] = [];
    let visited = 0;
    for (; visited < unsent.length && mayGoOn(); visited++) {
      const column = unsent[visited];
      if (
        this.meshes.status(column) === 'wanted' &&
        store.loadAround(column.x, column.z) &&
        simulation.isLightSettled
      ) {
        this.meshes.meshColumn(column);
        this.far?.noteNearColumn();
      }
      if (this.meshes.status(column) !== 'sent') stillUnsent.push(column);
    }
    unsent.splice(0, visited, ...stillUnsent);
    return unsent.length === 0;
  }
}
