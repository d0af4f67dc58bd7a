import { columnKey, type Vec3 } from '../core/coordinates';
import { LightEngine } from '../light/light-engine';
import type { MeshOptions } from '../meshing/mesh-section';
import type { Request, SendToPage, Viewpoint } from '../protocol/host-messages';
import { type BlockEdit, World } from '../world/world';
import { createGenerator } from '../worldgen/create-generator';
import type { Generator, WorldOptions } from '../worldgen/generator';
import { ChangedSections } from './changed-sections';
import { ColumnStore } from './column-store';
import { CopyStream } from './copy-stream';
import { type ColumnPosition, isNear, loadOrder } from './load-order';
import { MeshStream } from './mesh-stream';
import type { WorkerPool } from './worker-pool';

/** Kept past the view distance, so that pacing across a border does not reload anything. */
const MESH_MARGIN_COLUMNS = 1;
/** A kept mesh may be edited, and remeshing it needs its diagonal neighbours. */
const DATA_MARGIN_COLUMNS = 3;
/** How many columns that scripts last read or edited stay loaded, wherever they are. */
const RECENT_COLUMNS = 32;

type BlockRequest = Extract<Request, { type: 'edit' | 'read' }>;

function columnsOf(request: BlockRequest): ColumnPosition[] {
  const positions: Vec3[] = request.type === 'read' ? [request.ask] : request.ask.map((edit) => edit.position);
  return positions.map(([x, , z]) => ({ x: x >> 4, z: z >> 4 }));
}

/** A world that is being played: it decides what to do next with edits, light and streaming. */
export class OpenWorld {
  readonly generator: Generator;
  private readonly world: World;
  private readonly changed: ChangedSections;
  private readonly light: LightEngine;
  private readonly store: ColumnStore;
  private readonly meshes: MeshStream;
  private readonly copies: CopyStream;

  private viewpoint: Viewpoint | null = null;
  /** The columns in view that the page lacks, most urgent first. */
  private unsent: ColumnPosition[] = [];
  private mayHaveStrays = false;
  private readonly recent = new Map<number, ColumnPosition>();
  /** Served strictly in order, so that a read sees every edit before it. */
  private readonly requests: BlockRequest[] = [];
  private editsToAnswer: number[] = [];
  private settlesToAnswer: number[] = [];

  constructor(
    options: WorldOptions,
    private readonly pool: WorkerPool,
    private readonly send: SendToPage,
  ) {
    this.generator = createGenerator(options);
    this.world = new World(this.generator.range);
    this.changed = new ChangedSections(this.world.range);
    this.light = new LightEngine(this.world, (x, y, z) => this.changed.markCell(x, y, z));
    this.store = new ColumnStore(this.world, options, this.light, pool);
    this.meshes = new MeshStream(this.world, pool, send);
    this.copies = new CopyStream(this.world, send);
  }

  moveTo(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.meshes.dropWhere((column) => !isNear(viewpoint, column, MESH_MARGIN_COLUMNS));
    this.unsent = loadOrder(viewpoint);
    this.mayHaveStrays = true;
  }

  remesh(options: MeshOptions): void {
    this.meshes.restart(options);
    if (this.viewpoint) this.moveTo(this.viewpoint);
  }

  enqueue(request: BlockRequest): void {
    this.requests.push(request);
  }

  answerWhenSettled(id: number): void {
    this.settlesToAnswer.push(id);
  }

  /** Does what can be done now. Returns true if it stopped for lack of time, and should be called again. */
  work(hasTime: () => boolean): boolean {
    const edited = this.serveRequests(hasTime);
    this.runLight(hasTime);
    // An edit's shape is shown at once, even if its light needs longer.
    if (edited || this.light.isIdle) this.sendChanges();
    if (!this.light.isIdle || !hasTime()) return true;

    for (const id of this.editsToAnswer.splice(0)) this.send({ type: 'answer', id, answer: null });
    this.unloadStrays();
    if (this.viewpoint) this.copies.follow(this.viewpoint);
    this.stream();
    if (this.unsent.length === 0 && this.requests.length === 0) {
      for (const id of this.settlesToAnswer.splice(0)) this.send({ type: 'answer', id, answer: null });
    }
    return !this.light.isIdle || (this.requests.length > 0 && this.isLoadedFor(this.requests[0]));
  }

  private runLight(hasTime: () => boolean): void {
    while (!this.light.isIdle && hasTime()) this.light.runSlice();
  }

  /** Returns whether it changed any block. */
  private serveRequests(hasTime: () => boolean): boolean {
    let [served, edited] = [0, false];
    for (const request of this.requests) {
      if (!hasTime() || !this.isLoadedFor(request)) break;
      if (request.type === 'edit') {
        request.ask.forEach((edit) => this.apply(edit));
        this.editsToAnswer.push(request.id);
        edited = true;
      } else {
        this.runLight(hasTime);
        if (!this.light.isIdle) break;
        const answer = { state: this.world.getBlock(...request.ask), light: this.world.getLight(...request.ask) };
        this.send({ type: 'answer', id: request.id, answer });
      }
      served++;
    }
    this.requests.splice(0, served);
    return edited;
  }

  private isLoadedFor(request: BlockRequest): boolean {
    return columnsOf(request).every((column) => {
      const key = columnKey(column.x, column.z);
      if (!this.recent.delete(key)) this.mayHaveStrays = true;
      this.recent.set(key, column);
      for (const oldest of this.recent.keys()) if (this.recent.size > RECENT_COLUMNS) this.recent.delete(oldest);
      return this.store.loadAround(column.x, column.z);
    });
  }

  private apply({ position: [x, y, z], state }: BlockEdit): void {
    // Marked even if nothing changes, since the page may have guessed otherwise in its copy.
    this.changed.markCell(x, y, z);
    if (this.world.getBlock(x, y, z) === state) return;
    this.world.setBlock(x, y, z, state);
    this.store.markEdited(x >> 4, z >> 4);
    this.light.blockChanged(x, y, z);
  }

  private sendChanges(): void {
    const changed = this.changed.take();
    this.meshes.refresh(changed);
    this.copies.refresh(changed);
  }

  private unloadStrays(): void {
    const { viewpoint } = this;
    if (!this.mayHaveStrays || !viewpoint || this.requests.length > 0) return;
    this.mayHaveStrays = false;
    const recent = [...this.recent.values()];
    this.store.unloadWhere(
      (column) =>
        !isNear(viewpoint, column, DATA_MARGIN_COLUMNS) &&
        !recent.some(({ x, z }) => Math.abs(column.x - x) <= 1 && Math.abs(column.z - z) <= 1),
    );
  }

  private stream(): void {
    let visited = 0;
    const stillUnsent: ColumnPosition[] = [];
    for (; visited < this.unsent.length && this.pool.hasRoom && this.light.isIdle; visited++) {
      const column = this.unsent[visited];
      const status = this.meshes.status(column);
      if (status === 'sent') continue;
      stillUnsent.push(column);
      if (status === 'wanted' && this.store.loadAround(column.x, column.z) && this.light.isIdle)
        this.meshes.meshColumn(column);
    }
    this.unsent.splice(0, visited, ...stillUnsent);
  }
}
