import { lookDirection } from '../core/camera';
import { columnKey, type ColumnPosition } from '../core/coordinates';
import type { FarMesh } from '../engine/meshing/far/far-record';
import { meshBuffers } from '../engine/meshing/quad-record';
import type { SendToPage, Viewpoint } from '../protocol/host-messages';
import {
  coarsestLevel,
  type Tile,
  distanceTo,
  FINEST_LEVEL,
  tileAt,
  tileBlocks,
  tileKey,
  tilesAround,
} from '../engine/world/far-tiles';
import type { FarEdits } from './far-edits';
import type { FarSource } from '../sim/sources/world-source';
import { invalidate, type MeshProgress } from './mesh-progress';
import { isNear } from '../sim/viewer';

/** Tiles are kept this much further than they are wanted, so that pacing to and fro does not reload any. */
const KEEPING_BLOCKS = 48;
/** A tile behind the player waits as long as one ahead that is this many times as far. */
const BEHIND_PENALTY = 2;
/** Every tile that a column lies in or touches holds one of these blocks. */
const CORNERS_OUTSIDE = [-1, 16].flatMap((z) => [-1, 16].map((x) => [x, z]));

interface Entry extends MeshProgress {
  tile: Tile;
}

/** Keeps the page's far terrain in step with the viewpoint and the edits. */
export class FarStream {
  private readonly entries = new Map<number, Entry>();
  private viewpoint: Viewpoint | null = null;
  private isPlanned = false;
  /** The most urgent is last. */
  private queue: Entry[] = [];
  private jobCount = 0;
  private columnsSinceTile = 0;
  /** Edited columns whose tiles are out of date. Near terrain hides them, so they wait until the player leaves. */
  private readonly edited = new Map<number, ColumnPosition>();

  constructor(
    private readonly source: FarSource,
    private readonly edits: FarEdits,
    private readonly send: SendToPage,
    private readonly onChange: () => void,
  ) {}

  follow(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.isPlanned = false;
  }

  /** Sends every tile afresh. */
  restart(): void {
    this.entries.forEach(invalidate);
    this.isPlanned = false;
  }

  noteEdits(columns: ColumnPosition[]): void {
    for (const { x, z } of columns) this.edited.set(columnKey(x, z), { x, z });
    this.isPlanned &&= columns.every((column) => this.isHidden(column));
  }

  noteNearColumn(): void {
    this.columnsSinceTile++;
  }

  /** Starts what jobs it may. Returns whether every tile has been sent. */
  work(nearIsDone: boolean): boolean {
    if (!this.isPlanned) this.plan();
    const mayStart = (): boolean => nearIsDone || this.columnsSinceTile >= this.source.columnsPerTile;
    for (let entry; this.jobCount < this.source.jobLimit && mayStart() && (entry = this.queue.pop());) {
      this.columnsSinceTile = 0;
      this.mesh(entry);
    }
    return this.queue.length === 0 && this.jobCount === 0;
  }

  private isHidden(column: ColumnPosition): boolean {
    return this.viewpoint !== null && isNear(this.viewpoint, column, -2);
  }

  private plan(): void {
    const { viewpoint, entries } = this;
    this.isPlanned = true;
    if (!viewpoint?.far) return;
    const { columnX, columnZ, yaw, viewDistance, far } = viewpoint;
    const [x, z] = [columnX * 16 + 8, columnZ * 16 + 8];

    const kept = new Set(tilesAround(x, z, far, KEEPING_BLOCKS).map(tileKey));
    const dropped: Tile[] = [];
    for (const [key, entry] of entries) {
      if (kept.has(key)) continue;
      entry.revision++;
      entries.delete(key);
      dropped.push(entry.tile);
    }
    if (dropped.length > 0) this.send({ type: 'tilesDropped', tiles: dropped });
    this.invalidateEdited(coarsestLevel(far));

    const [forwardX, , forwardZ] = lookDirection(yaw, 0);
    // By how large its cells would look, which also puts every tile after its parent.
    const cost = (tile: Tile): number => {
      const size = tileBlocks(tile.level);
      const isBehind = ((tile.x + 0.5) * size - x) * forwardX + ((tile.z + 0.5) * size - z) * forwardZ < -size;
      return (Math.max(distanceTo(tile, x, z), viewDistance * 16) / size) * (isBehind ? BEHIND_PENALTY : 1);
    };
    for (const tile of tilesAround(x, z, far))
      if (!entries.has(tileKey(tile))) entries.set(tileKey(tile), { tile, status: 'wanted', revision: 0 });
    this.queue = [...entries.values()]
      .filter(({ status }) => status === 'wanted')
      .sort((a, b) => cost(b.tile) - cost(a.tile));
  }

  private invalidateEdited(coarsest: number): void {
    for (const [key, column] of this.edited) {
      if (this.isHidden(column)) continue;
      this.edited.delete(key);
      for (let level = FINEST_LEVEL; level <= coarsest; level++) {
        for (const [x, z] of CORNERS_OUTSIDE) {
          const entry = this.entries.get(tileKey(tileAt(level, column.x * 16 + x, column.z * 16 + z)));
          if (entry) invalidate(entry);
        }
      }
    }
  }

  private mesh(entry: Entry): void {
    const { tile, revision } = entry;
    entry.status = 'meshing';
    this.jobCount++;
    const finish = (mesh?: FarMesh): void => {
      this.jobCount--;
      this.onChange();
      if (entry.revision !== revision) return;
      entry.status = mesh ? 'sent' : 'wanted';
      if (mesh) this.send({ type: 'tileMeshed', tile, mesh }, meshBuffers([mesh]));
      else this.queue.push(entry);
    };
    const waiting = (): Tile[] => this.queue.map((queued) => queued.tile);
    this.edits.patchesFor(tile, (patches) =>
      this.source.meshTile(tile, patches, { done: finish, lost: finish }, waiting),
    );
  }
}
