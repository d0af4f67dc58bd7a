import { columnKey } from '../../core/coordinates';
import type { FarMesh } from '../../meshing/far/far-record';
import { meshBuffers, type SectionMesh } from '../../meshing/quad-record';
import type { AtSection, ColumnMesh } from '../../protocol/host-messages';
import { type Tile, tileKey } from '../../world/far-tiles';
import type { FarStore } from '../far/far-store';
import type { TerrainStore } from './terrain-store';

/** Spreads the upload of streamed columns and tiles over frames. Edits do not wait. */
export class UploadQueue {
  /** Gets the buffers of what has been uploaded. */
  onSpent: (buffers: ArrayBuffer[]) => void = () => {};
  private readonly waiting = new Map<number, ColumnMesh>();
  private readonly waitingTiles = new Map<number, { tile: Tile; mesh: FarMesh }>();

  constructor(
    private readonly store: TerrainStore,
    private readonly farStore: FarStore,
  ) {}

  get length(): number {
    return this.waiting.size + this.waitingTiles.size;
  }

  clear(): void {
    this.waiting.clear();
    this.waitingTiles.clear();
  }

  addColumn(mesh: ColumnMesh): void {
    this.waiting.set(columnKey(mesh.x, mesh.z), mesh);
  }

  dropColumn(x: number, z: number): void {
    this.waiting.delete(columnKey(x, z));
    this.store.dropColumn(x, z);
  }

  addTile(tile: Tile, mesh: FarMesh): void {
    this.waitingTiles.set(tileKey(tile), { tile, mesh });
  }

  dropTile(tile: Tile): void {
    this.waitingTiles.delete(tileKey(tile));
    this.farStore.drop(tile);
  }

  applyEdits(meshes: AtSection<SectionMesh>[]): void {
    for (const { x, z, index, value } of meshes) {
      // The waiting column is older than the edit, so it must not land after it.
      this.upload(columnKey(x, z));
      this.store.setSection(x, z, index, value);
    }
  }

  /** Columns go before tiles. */
  uploadSome(count: number): void {
    if (this.length === 0) return;
    let left = count;
    for (const key of this.waiting.keys()) {
      if (left-- <= 0) return;
      this.upload(key);
    }
    for (const [key, { tile, mesh }] of this.waitingTiles) {
      if (left-- <= 0) return;
      this.farStore.set(tile, mesh);
      this.waitingTiles.delete(key);
      this.onSpent(meshBuffers([mesh]));
    }
  }

  private upload(key: number): void {
    const mesh = this.waiting.get(key);
    if (!mesh) return;
    this.waiting.delete(key);
    this.store.setColumn(mesh);
    this.onSpent(meshBuffers(mesh.sections));
  }
}
