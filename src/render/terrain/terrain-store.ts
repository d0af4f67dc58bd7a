import type { Vec3 } from '../../core/coordinates';
import { clamp, wrap } from '../../core/math';
import type { Gpu } from '../../gl/context';
import { createTexture, type Texture } from '../../gl/texture';
import { QUAD_RECORD, QUAD_WORDS, QuadGroup, type SectionMesh } from '../../meshing/quad-record';
import { type ColumnMesh, type Preview, PADDED_TINT_SAMPLES } from '../../protocol/host-messages';
import { MAX_STAGE_DISTANCE } from '../../protocol/settings';
import { TINT_KINDS, type VerticalRange } from '../../world/column';
import { type DecoratedSection, DecorationStore } from '../decorations/decoration-store';
import type { ShadowProjection } from '../frame/shadow-projection';
import { TemplateTable } from '../textures/template-table';
import { TextureLayers } from '../textures/texture-layers';
import { numberQuads } from './number-quads';
import { QuadArenas, type QuadRange } from './quad-arenas';
import { RangeAllocator } from './range-allocator';
import { type SolidQuads, storeSolids } from './section-layout';
import { isOneSheet, sortBackToFront } from './translucent-order';

/** Columns sit in a grid that wraps round. It is wider than the host ever keeps meshed, so no two share a place. */
export const GRID_COLUMNS = MAX_STAGE_DISTANCE * 2 + 4;
export const SLOT_TABLE_WIDTH = 256;
const SLOT_COUNT = 1 << QUAD_RECORD.slot.bits;

export interface ResidentSection extends DecoratedSection, SolidQuads {
  /** In sections. Only a preview's has fractions. */
  position: Vec3;
  column: Pick<ResidentColumn, 'share'>;
  connectivity: number;
  skyLit: boolean;
  isWithheld: boolean;
  /** Differs if the shadow that it casts does, but not for light or water. */
  casterHash: number;
  /** −1 if it has no quads. */
  slot: number;
  translucent: QuadRange | null;
  /** The translucent quads, kept only if their order matters, and the eye cell that they were last sorted for. */
  unsorted: Uint32Array | null;
  sortedFor: number;
}

/** Here or, if it is withheld, on the host. */
export const HAS_QUADS = 1 << 30;
export const IS_SKY_LIT = 1 << 31;

export interface ResidentColumn {
  x: number;
  z: number;
  sections: ResidentSection[];
  /** How much of it is drawn, from 0 to 1. See `NearCover`. */
  share: number;
  /** Those of its sections that have quads and sky light, and so may cast a shadow. */
  sunlit: ResidentSection[];
  /** For each section, its connectivity and the two flags. A frame reads thousands, so they lie together. */
  traits: Int32Array;
}

/** The meshes on the GPU. */
export class TerrainStore {
  /** For each slot: its section's least corner, and its column's place in the grid. */
  readonly sectionSlots: Texture;
  /** Each column's padded tints, at its place in the grid. */
  readonly biomeTints: Texture;
  readonly layers = new TextureLayers();
  readonly templates: TemplateTable;
  readonly decorations: DecorationStore;
  /** A build that is about to be pasted. */
  preview: ResidentSection[] = [];
  sectionCount = 0;
  range: VerticalRange = { minSection: 0, sectionCount: 0 };

  private readonly grid = Array<ResidentColumn | null>(GRID_COLUMNS * GRID_COLUMNS).fill(null);
  private readonly slots = new RangeAllocator(SLOT_COUNT);
  private readonly solidArenas: QuadArenas;
  /** Apart from the rest, so that they usually share one arena, and one call draws them in order. */
  private readonly translucentArenas: QuadArenas;
  private previewCorner: Vec3 = [0, 0, 0];
  /** Where casters have changed since the last frame. Columns that come and go do not count. */
  private readonly changedCasters: Vec3[] = [];
  private sorted = new Uint32Array(0);

  constructor(private readonly gpu: Gpu) {
    this.templates = new TemplateTable(gpu, this.layers);
    this.decorations = new DecorationStore(gpu);
    this.solidArenas = new QuadArenas(gpu);
    this.translucentArenas = new QuadArenas(gpu);
    this.sectionSlots = createTexture(gpu, SLOT_TABLE_WIDTH, SLOT_COUNT / SLOT_TABLE_WIDTH, { format: 'RGBA32I' });
    const tintSize = GRID_COLUMNS * PADDED_TINT_SAMPLES;
    this.biomeTints = createTexture(gpu, tintSize, tintSize, {
      format: 'SRGB8_ALPHA8',
      layers: TINT_KINDS,
      smooth: true,
    });
  }

  get quadCount(): number {
    return this.solidArenas.quadCount + this.translucentArenas.quadCount + this.decorations.quadCount;
  }

  clear(range: VerticalRange): void {
    for (const column of this.grid) if (column) this.dropColumn(column.x, column.z);
    this.showPreview([]);
    this.templates.clear();
    this.layers.clear();
    this.decorations.clear();
    this.range = range;
  }

  column(x: number, z: number): ResidentColumn | null {
    const column = this.grid[gridPlace(x, z)];
    return column?.x === x && column.z === z ? column : null;
  }

  setColumn({ x, z, tints, sections }: ColumnMesh): void {
    const { gl, state } = this.gpu;
    const old = this.column(x, z);
    const share = old?.share ?? 0;
    const column: ResidentColumn = { x, z, sections: [], sunlit: [], traits: new Int32Array(sections.length), share };
    this.dropColumn(x, z);
    this.grid[gridPlace(x, z)] = column;
    column.sections = this.upload([x, this.range.minSection, z], sections, column);
    old?.sections.forEach((section, index) => this.noteChange(section, column.sections[index]));
    summarise(column);
    const size = PADDED_TINT_SAMPLES;
    state.bindForUpload(this.biomeTints);
    gl.texSubImage3D(
      gl.TEXTURE_2D_ARRAY,
      0,
      wrap(x, GRID_COLUMNS) * size,
      wrap(z, GRID_COLUMNS) * size,
      0,
      size,
      size,
      TINT_KINDS,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      tints,
    );
  }

  setSection(x: number, z: number, index: number, mesh: SectionMesh): void {
    const column = this.column(x, z);
    if (!column) return;
    const old = column.sections[index];
    this.release(old);
    [column.sections[index]] = this.upload(old.position, [mesh], column);
    this.noteChange(old, column.sections[index]);
    summarise(column);
  }

  dropColumn(x: number, z: number): void {
    const column = this.column(x, z);
    if (!column) return;
    column.sections.forEach((section) => this.release(section));
    this.grid[gridPlace(x, z)] = null;
  }

  /** It stands at the origin until it is moved. */
  showPreview(meshes: Preview['meshes']): void {
    for (const section of this.preview) this.release(section);
    this.preview = meshes.flatMap(({ x, z, index, value }) => this.upload([x, index, z], [value], { share: 1 }));
    this.previewCorner = [0, 0, 0];
  }

  movePreview(corner: Vec3): void {
    const steps = corner.map((value, axis) => (value - this.previewCorner[axis]) / 16);
    if (steps.every((step) => step === 0)) return;
    this.previewCorner = corner;
    for (const section of this.preview) {
      section.position = section.position.map((value, axis) => value + steps[axis]) as Vec3;
      if (section.slot >= 0) this.placeSlot(section.slot, section.position);
      if (section.decorations.length > 0) this.decorations.reorder();
    }
  }

  /** Puts a section's translucent quads in back-to-front order, unless they already are. */
  sortForEye(section: ResidentSection, eye: Vec3): void {
    const { unsorted, translucent, position } = section;
    if (!unsorted || !translucent) return;
    const x = clamp(Math.floor(eye[0]) - position[0] * 16, -1, 16);
    const y = clamp(Math.floor(eye[1]) - position[1] * 16, -1, 16);
    const z = clamp(Math.floor(eye[2]) - position[2] * 16, -1, 16);
    const eyeCell = ((y + 1) * 18 + z + 1) * 18 + x + 1;
    if (eyeCell === section.sortedFor) return;
    section.sortedFor = eyeCell;
    if (this.sorted.length < unsorted.length) this.sorted = new Uint32Array(unsorted.length * 2);
    sortBackToFront(unsorted, this.templates.quads, x, y, z, this.sorted);
    this.translucentArenas.write(translucent, this.sorted);
  }

  /** Tells the shadows of all that their kept layers cannot show. Call before each frame. */
  reportChanges(shadows: ShadowProjection): void {
    const { changedCasters } = this;
    if (this.preview.length > 0) shadows.forgetKept();
    for (let index = 0; index < changedCasters.length; index++) shadows.noteChange(changedCasters[index]);
    changedCasters.length = 0;
  }

  private noteChange(old: ResidentSection, section: ResidentSection): void {
    if (old.casterHash !== section.casterHash) this.changedCasters.push(section.position);
  }

  /** The meshes are of the section at `[x, y, z]` and of those above it. */
  private upload([x, y, z]: Vec3, meshes: SectionMesh[], column: ResidentSection['column']): ResidentSection[] {
    const slots = meshes.map((mesh, index) =>
      mesh.quads.length > 0 || mesh.decorated ? this.claimSlot([x, y + index, z]) : -1,
    );
    const numbered = meshes.map((mesh, index) => numberQuads(mesh, slots[index], this.templates));
    return storeSolids(this.solidArenas, numbered).map(({ opaque, opaqueStarts, cutout }, index) => {
      const { connectivity, skyLit, decorated, isWithheld = false } = meshes[index];
      const { quads, groupStarts } = numbered[index];
      const translucentStart = groupStarts[QuadGroup.translucent] * QUAD_WORDS;
      const translucentQuads = translucentStart < quads.length ? quads.subarray(translucentStart) : null;
      const section: ResidentSection = {
        position: [x, y + index, z],
        column,
        connectivity,
        skyLit,
        isWithheld,
        casterHash: skyLit ? hashShapes(quads, translucentStart) : 0,
        slot: slots[index],
        opaque,
        opaqueStarts,
        cutout,
        translucent: translucentQuads && this.translucentArenas.store(translucentQuads),
        unsorted:
          translucentQuads && !isOneSheet(translucentQuads, this.templates.quads) ? translucentQuads.slice() : null,
        sortedFor: -1,
        decorations: [],
      };
      if (decorated) this.decorations.add(section, section.slot, decorated);
      return section;
    });
  }

  private claimSlot(position: Vec3): number {
    const slot = this.slots.allocate(1);
    if (slot < 0) throw new Error(`more than ${SLOT_COUNT} sections have faces; lower the view distance`);
    this.sectionCount++;
    this.placeSlot(slot, position);
    return slot;
  }

  private placeSlot(slot: number, [x, y, z]: Vec3): void {
    const { gl, state } = this.gpu;
    const entry = Int32Array.of(x * 16, y * 16, z * 16, gridPlace(Math.round(x), Math.round(z)));
    state.bindForUpload(this.sectionSlots);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      slot % SLOT_TABLE_WIDTH,
      Math.floor(slot / SLOT_TABLE_WIDTH),
      1,
      1,
      gl.RGBA_INTEGER,
      gl.INT,
      entry,
    );
  }

  private release(section: ResidentSection): void {
    const { slot, opaque, cutout, translucent } = section;
    if (slot < 0) return;
    this.decorations.remove(section);
    this.sectionCount--;
    this.slots.release(slot, 1);
    this.solidArenas.release(opaque);
    this.solidArenas.release(cutout);
    this.translucentArenas.release(translucent);
  }
}

/** Of the records' first words, which hold their cells and templates. */
function hashShapes(quads: Uint32Array, end: number): number {
  let hash = 0;
  for (let at = 0; at < end; at += QUAD_WORDS) hash = (Math.imul(hash, 0x9e3779b1) + quads[at]) | 0;
  return hash >> 1;
}

function summarise(column: ResidentColumn): void {
  column.sunlit = column.sections.filter(({ skyLit, slot }) => skyLit && slot >= 0);
  column.sections.forEach(({ connectivity, slot, skyLit, isWithheld }, index) => {
    column.traits[index] = connectivity | (slot >= 0 || isWithheld ? HAS_QUADS : 0) | (skyLit ? IS_SKY_LIT : 0);
  });
}

function gridPlace(x: number, z: number): number {
  return wrap(z, GRID_COLUMNS) * GRID_COLUMNS + wrap(x, GRID_COLUMNS);
}
