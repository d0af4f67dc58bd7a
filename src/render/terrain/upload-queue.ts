import { columnKey } from '../../core/coordinates';
import type { FarMesh } from '../../engine/meshing/far/far-record';
import { meshBuffers, type SectionMesh } from '../../engine/meshing/quad-record';
import type { AtSection, ColumnMesh } from '../../protocol/host-messages';
import { type Tile, tileKey } from '../../engine/world/far-tiles';
import type { FarStore } from '../far/far-store';
import type { TerrainStore } from './terrain-store';

/** What has been uploaded is handed on in lots of about this size, since each lot is a message. */
const SPENT_BYTES = 1 << 20;

/** Spreads the upload of streamed columns and tiles over frames. Edits do not wait. */
export class UploadQueue {
  /** Gets the buffers of what has been uploaded. */
  onSpent: (buffers: ArrayBuffer[]) => void = () => {};
  private readonly waiting = new Map<number, ColumnMesh>();
  /** By column: caves that have come into sight or left it. They are newer than any waiting column. */
  private readonly waitingCaves = new Map<number, AtSection<SectionMesh>[]>();
  private readonly waitingTiles = new Map<number, { tile: Tile; mesh: FarMesh }>();
  private readonly spent: ArrayBuffer[] = [];
  private spentBytes = 0;

  constructor(
    private readonly store: TerrainStore,
    private readonly farStore: FarStore,
  ) {}

  get length(): number {
    return this.waiting.size + this.waitingCaves.size + this.waitingTiles.size;
  }

  clear(): void {
    this.waiting.clear();
    this.waitingCaves.clear();
    this.waitingTiles.clear();
  }

  addColumn(mesh: ColumnMesh): void {
    this.waiting.set(columnKey(mesh.x, mesh.z), mesh);
    this.waitingCaves.delete(columnKey(mesh.x, mesh.z));
  }

  addCaves(meshes: AtSection<SectionMesh>[]): void {
    for (const mesh of meshes) {
      const key = columnKey(mesh.x, mesh.z);
      this.waitingCaves.set(key, [...(this.waitingCaves.get(key) ?? []), mesh]);
    }
  }

  /** For when one of them is in view. Returns whether any was waiting. */
  uploadCaves(): boolean {
    if (this.waitingCaves.size === 0) return false;
    for (const key of this.waitingCaves.keys()) this.upload(key);
    return true;
  }

  dropColumn(x: number, z: number): void {
    this.waiting.delete(columnKey(x, z));
    this.waitingCaves.delete(columnKey(x, z));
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
      // What is waiting is older than the edit, so it must not land after it.
      this.upload(columnKey(x, z));
      this.store.setSection(x, z, index, value);
    }
  }

  /** Columns go before caves, and those before tiles. */
  uploadSome(count: number): void {
    if (this.length === 0) return;
    let left = count;
    for (const queue of [this.waiting, this.waitingCaves]) {
      for (const key of queue.keys()) {
        if (left-- <= 0) return;
        this.upload(key);
      }
    }
    for (const [key, { tile, mesh }] of this.waitingTiles) {
      if (left-- <= 0) return;
      this.farStore.set(tile, mesh);
      this.waitingTiles.delete(key);
      this.spend([mesh]);
    }
  }

  private upload(key: number): void {
    const mesh = this.waiting.get(key);
    const caves = this.waitingCaves.get(key) ?? [];
    this.waiting.delete(key);
    this.waitingCaves.delete(key);
    if (mesh) this.store.setColumn(mesh);
    for (const { x, z, index, value } of caves) this.store.setSection(x, z, index, value);
    this.spend([...(mesh?.sections ?? []), ...caves.map(({ value }) => value)]);
  }

  private spend(meshes: Pick<SectionMesh, 'quads'>[]): void {
    const { spent } = this;
    for (const buffer of meshBuffers(meshes)) {
      spent.push(buffer);
      this.spentBytes += buffer.byteLength;
    }
    if (this.spentBytes < SPENT_BYTES) return;
    this.onSpent(spent.splice(0));
    this.spentBytes = 0;
  }
}
