import { columnKey } from '../../core/coordinates';
import type { SectionMesh } from '../../meshing/quad-record';
import type { AtSection, ColumnMesh } from '../../protocol/host-messages';
import type { TerrainStore } from './terrain-store';

/** Spreads the upload of streamed columns over frames. Edits do not wait. */
export class UploadQueue {
  private readonly waiting = new Map<number, ColumnMesh>();

  constructor(private readonly store: TerrainStore) {}

  get isEmpty(): boolean {
    return this.waiting.size === 0;
  }

  clear(): void {
    this.waiting.clear();
  }

  addColumn(mesh: ColumnMesh): void {
    this.waiting.set(columnKey(mesh.x, mesh.z), mesh);
  }

  dropColumn(x: number, z: number): void {
    this.waiting.delete(columnKey(x, z));
    this.store.dropColumn(x, z);
  }

  applyEdits(meshes: AtSection<SectionMesh>[]): void {
    for (const { x, z, index, value } of meshes) {
      // The waiting column is older than the edit, so it must not land after it.
      this.upload(columnKey(x, z));
      this.store.setSection(x, z, index, value);
    }
  }

  uploadSome(columnCount: number): void {
    let left = columnCount;
    for (const key of this.waiting.keys()) {
      if (left-- <= 0) return;
      this.upload(key);
    }
  }

  private upload(key: number): void {
    const mesh = this.waiting.get(key);
    if (mesh) this.store.setColumn(mesh);
    this.waiting.delete(key);
  }
}
