import { columnKey } from '../core/coordinates';
import { type MeshOptions, meshSection } from '../meshing/mesh-section';
import { gatherBatch } from '../meshing/padded-batch';
import { meshBuffers, type SectionMesh } from '../meshing/quad-record';
import { isSliced } from '../meshing/slice';
import { trivialMesh } from '../meshing/trivial-mesh';
import type { AtSection, SendToPage } from '../protocol/host-messages';
import type { World } from '../world/world';
import type { SectionPosition } from './changed-sections';
import { withDecorations } from './decorated-cells';
import type { ColumnPosition } from './load-order';
import { invalidate, type MeshProgress, type MeshStatus } from './mesh-progress';
import { type ColorMaps, gatherTints } from './padded-tints';
import type { WorkerPool } from './worker-pool';

type Entry = ColumnPosition & MeshProgress;

/** Keeps the page's meshes in step with the world. */
export class MeshStream {
  colorMaps: ColorMaps | undefined;
  private readonly entries = new Map<number, Entry>();
  /** Never more than there have been jobs under way at once. */
  private readonly spareBuffers: ArrayBuffer[] = [];
  private options: MeshOptions = { smoothLighting: true };

  constructor(
    private readonly world: World,
    private readonly pool: WorkerPool,
    private readonly send: SendToPage,
  ) {}

  status({ x, z }: ColumnPosition): MeshStatus {
    return this.entries.get(columnKey(x, z))?.status ?? 'wanted';
  }

  /** The column's neighbours must be loaded, and light at rest. */
  meshColumn({ x, z }: ColumnPosition): void {
    const { world } = this;
    const entry = this.entries.get(columnKey(x, z)) ?? { x, z, status: 'wanted', revision: 0 };
    this.entries.set(columnKey(x, z), entry);
    entry.status = 'meshing';
    const { revision } = entry;

    const { minSection, sectionCount } = world.range;
    const known: (SectionMesh | null)[] = [];
    const heights: number[] = [];
    for (let y = minSection; y < minSection + sectionCount; y++) {
      known.push(this.trivialMesh(x, y, z));
      if (!known.at(-1)) heights.push(y);
    }
    const batch = gatherBatch(world, x, heights, z, this.options, this.spareBuffers.pop());
    const tints = gatherTints(world, x, z, this.colorMaps);
    this.pool.run('mesh', batch, [batch.buffer], {
      done: ({ meshes, spare }) => {
        this.spareBuffers.push(spare);
        if (entry.revision !== revision) return;
        entry.status = 'sent';
        let next = 0;
        const all = known.map((mesh, index) => mesh ?? this.decorate(meshes[next++], x, minSection + index, z));
        this.send({ type: 'columnMeshed', mesh: { x, z, tints, sections: all } }, meshBuffers(meshes));
      },
      lost: () => entry.revision === revision && invalidate(entry),
    });
  }

  /** Meshes changed sections here and now, which is sooner than any queue could, and sends them as one message. */
  refresh(changed: SectionPosition[]): void {
    const meshes: AtSection<SectionMesh>[] = [];
    for (const { x, z, index } of changed) {
      const entry = this.entries.get(columnKey(x, z));
      if (entry?.status === 'meshing') invalidate(entry);
      if (entry?.status !== 'sent') continue;
      const y = this.world.range.minSection + index;
      const mesh = meshSection(this.world, x, y, z, this.options);
      meshes.push({ x, z, index, value: this.decorate(mesh, x, y, z) });
    }
    if (meshes.length > 0) this.send({ type: 'sectionsMeshed', meshes }, meshBuffers(meshes.map(({ value }) => value)));
  }

  invalidate({ x, z }: ColumnPosition): void {
    const entry = this.entries.get(columnKey(x, z));
    if (entry) invalidate(entry);
  }

  restart(options = this.options): void {
    this.options = options;
    this.entries.forEach(invalidate);
  }

  dropWhere(isUnwanted: (column: ColumnPosition) => boolean): void {
    const columns: ColumnPosition[] = [];
    for (const [key, entry] of this.entries) {
      if (!isUnwanted(entry)) continue;
      invalidate(entry);
      this.entries.delete(key);
      columns.push({ x: entry.x, z: entry.z });
    }
    if (columns.length > 0) this.send({ type: 'meshesDropped', columns });
  }

  private trivialMesh(x: number, y: number, z: number): SectionMesh | null {
    const { slice } = this.options;
    const mesh = trivialMesh(this.world, x, y, z);
    // A slice may cut into a buried section.
    return slice && isSliced(slice, y) && mesh?.connectivity === 0 ? null : mesh;
  }

  private decorate(mesh: SectionMesh, x: number, y: number, z: number): SectionMesh {
    return withDecorations(mesh, this.world, x, y, z, this.options.slice);
  }
}
