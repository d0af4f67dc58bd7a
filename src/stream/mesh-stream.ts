import { columnKey, type ColumnPosition } from '../core/coordinates';
import { type MeshOptions, meshSection } from '../engine/meshing/mesh-section';
import { gatherBatch } from '../engine/meshing/padded-batch';
import { meshBuffers, type SectionMesh } from '../engine/meshing/quad-record';
import { isSliced } from '../engine/meshing/slice';
import { trivialMesh } from '../engine/meshing/trivial-mesh';
import type { AtSection, SendToPage, Viewpoint } from '../protocol/host-messages';
import type { World } from '../engine/world/world';
import { CaveCulling } from './cave-culling';
import type { SectionPosition } from '../sim/changed-sections';
import { withDecorations } from './decorated-cells';
import { invalidate, type MeshProgress, type MeshStatus } from './mesh-progress';
import { gatherTints } from './padded-tints';
import type { WorkerPool } from '../sim/worker-pool';
import type { ColorMaps } from '../protocol/pack-messages';

type Entry = ColumnPosition & MeshProgress;

/** Keeps the page's meshes in step with the world. */
export class MeshStream {
  colorMaps: ColorMaps | undefined;
  private readonly entries = new Map<number, Entry>();
  /** Never more than there have been jobs under way at once. */
  private readonly spareBuffers: ArrayBuffer[] = [];
  private readonly caves: CaveCulling;
  private options: MeshOptions;

  constructor(
    private readonly world: World,
    private readonly pool: WorkerPool,
    private readonly send: SendToPage,
    drapesTurf?: boolean,
  ) {
    this.options = { smoothLighting: true, drapesTurf };
    this.caves = new CaveCulling(world.range);
  }

  follow(viewpoint: Viewpoint): void {
    if (this.caves.follow(viewpoint)) this.sendCaves(true);
  }

  /** Sends the caves that can be seen through the columns that have come since the last call. */
  catchUp(): void {
    if (this.caves.isStale) this.sendCaves();
  }

  /** Call when no column is left to mesh. */
  freeMemory(): void {
    this.spareBuffers.length = 0;
  }

  status({ x, z }: ColumnPosition): MeshStatus {
    return this.entries.get(columnKey(x, z))?.status ?? 'wanted';
  }

  /** Whether a column and its eight neighbours have all been sent. */
  isSentAround({ x, z }: ColumnPosition): boolean {
    for (let offset = 0; offset < 9; offset++)
      if (this.entries.get(columnKey(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1))?.status !== 'sent')
        return false;
    return true;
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
    const tints = gatherTints(world, x, z, this.colorMaps);
    const biome = world.column(x, z)?.biomes[8 * 16 + 8];
    const finish = (meshes: SectionMesh[]): void => {
      if (entry.revision !== revision) return;
      entry.status = 'sent';
      let next = 0;
      const all = known.map((mesh, index) => mesh ?? this.decorate(meshes[next++], x, minSection + index, z));
      const opensOrCloses = this.caves.changesSight(x, z, all);
      const sections = this.caves.addColumn(x, z, all);
      this.send({ type: 'columnMeshed', mesh: { x, z, tints, biome, sections } }, meshBuffers(sections));
      if (opensOrCloses) this.sendCaves();
    };
    if (heights.length === 0) return finish([]);
    const batch = gatherBatch(world, x, heights, z, this.options, this.spareBuffers.pop());
    this.pool.run('mesh', batch, [batch.buffer], {
      done: ({ meshes, spare }) => {
        this.spareBuffers.push(spare);
        finish(meshes);
      },
      lost: () => entry.revision === revision && invalidate(entry),
    });
  }

  /** Meshes changed sections here and now, which is sooner than any queue could, and sends them as one message. */
  refresh(changed: SectionPosition[]): void {
    const meshes: AtSection<SectionMesh>[] = [];
    let opensOrCloses = false;
    for (const section of changed) {
      const entry = this.entries.get(columnKey(section.x, section.z));
      if (entry?.status === 'meshing') invalidate(entry);
      if (entry?.status !== 'sent') continue;
      const value = this.meshNow(section);
      if (this.caves.setSection(section, value)) opensOrCloses = true;
      meshes.push({ ...section, value });
    }
    // The cave must be there by the time that the hole into it is.
    if (opensOrCloses) this.sendCaves();
    if (meshes.length > 0) this.send({ type: 'sectionsMeshed', meshes }, meshBuffers(meshes.map(({ value }) => value)));
  }

  invalidate({ x, z }: ColumnPosition): void {
    const entry = this.entries.get(columnKey(x, z));
    if (entry) invalidate(entry);
  }

  restart(options = this.options): void {
    this.options = { ...options, drapesTurf: this.options.drapesTurf };
    this.entries.forEach(invalidate);
  }

  dropWhere(isUnwanted: (column: ColumnPosition) => boolean): void {
    const columns: ColumnPosition[] = [];
    for (const [key, entry] of this.entries) {
      if (!isUnwanted(entry)) continue;
      invalidate(entry);
      this.entries.delete(key);
      this.caves.dropColumn(entry.x, entry.z);
      columns.push({ x: entry.x, z: entry.z });
    }
    if (columns.length > 0) this.send({ type: 'meshesDropped', columns });
  }

  private sendCaves(evenIfNone = false): void {
    const meshes: AtSection<SectionMesh>[] = [];
    this.caves.review((section, standIn) => {
      // Any other column is about to be sent whole.
      if (this.status(section) === 'sent') meshes.push({ ...section, value: standIn ?? this.meshNow(section) });
    });
    if (meshes.length > 0 || evenIfNone)
      this.send({ type: 'cavesMeshed', meshes }, meshBuffers(meshes.map(({ value }) => value)));
  }

  private meshNow({ x, z, index }: SectionPosition): SectionMesh {
    const y = this.world.range.minSection + index;
    return this.decorate(meshSection(this.world, x, y, z, this.options), x, y, z);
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
