import { defineBitLayout, writeField } from '../../core/bit-layout';
import type { Vec3 } from '../../core/coordinates';
import { clamp, wrap } from '../../core/math';
import type { Gpu } from '../gl/context';
import type { Texture } from '../gl/texture';
import {
  type DecoratedCell,
  QUAD_BYTES,
  QUAD_RECORD,
  QUAD_WORDS,
  QuadGroup,
  type SectionMesh,
} from '../../engine/meshing/quad-record';
import type { ColumnMesh, Preview } from '../../protocol/host-messages';
import { MAX_SHOWROOM_DISTANCE } from '../settings';
import type { VerticalRange } from '../../engine/world/column';
import type { DecoratedSection, DecorationStore } from '../decorations/decoration-store';
import type { ShadowProjection } from '../frame/shadow-projection';
import { Material, TemplateTable } from '../textures/template-table';
import { TextureLayers } from '../textures/texture-layers';
import { WordTable } from '../textures/word-table';
import { BiomeTints, type TintedColumn } from './biome-tints';
import { templateAt } from './merge-faces';
import { numberQuads } from './number-quads';
import { QuadArenas, type QuadRange } from './quad-arenas';
import { RangeAllocator } from './range-allocator';
import { type MergeUse, releaseSolids, type SolidArenas, type SolidQuads, storeSolids } from './section-layout';
import { isOneSheet, sortBackToFront } from './translucent-order';

/** Columns sit in a grid that wraps round. It is wider than the host ever keeps meshed, so no two share a place. */
export const GRID_COLUMNS = MAX_SHOWROOM_DISTANCE * 2 + 4;
export const SLOT_TABLE_WIDTH = 256;
/** The first three words of a slot are its section's least corner. `gridX` and `gridZ` are its column's place in the grid. */
export const SLOT_RECORD = defineBitLayout({}, {}, {}, { gridX: 8, gridZ: 8, hasLight: 1 });
const SLOT_COUNT = 1 << QUAD_RECORD.slot.bits;

export interface ResidentSection extends DecoratedSection, SolidQuads {
  /** In sections. Only a preview's has fractions. */
  position: Vec3;
  column: Pick<ResidentColumn, 'share'>;
  skyLit: boolean;
  /** Differs if the shadow that it casts does, but not for light or water. */
  casterHash: number;
  slot: number;
  translucent: QuadRange | null;
  /** The translucent quads, kept only if their order matters, and the eye cell that they were last sorted for. */
  unsorted: Uint32Array | null;
  sortedFor: number;
  /** The `revision` at which the camera last chose to draw it. */
  chosenAt: number;
}

/** Here or, if it is withheld, on the host. */
export const HAS_QUADS = 1 << 30;
export const IS_SKY_LIT = 1 << 31;

export interface ResidentColumn extends TintedColumn, Pick<ColumnMesh, 'biome'> {
  /** Null for each that has no quads here. */
  sections: (ResidentSection | null)[];
  /** How much of it is drawn, from 0 to 1. See `NearCover`. */
  share: number;
  /** Those of its sections that have sky light, and so may cast a shadow. */
  sunlit: ResidentSection[];
  /** For each section, its connectivity and the two flags. A frame reads thousands, so they lie together. */
  traits: Int32Array;
}

type SectionAt = [position: Vec3, mesh: SectionMesh];

/** The meshes on the GPU. */
export class TerrainStore {
  /** See `SLOT_RECORD`. */
  readonly sectionSlots: Texture;
  /** They take a quarter of the grid, until two columns would share a place. */
  readonly biomeTints: BiomeTints;
  readonly layers = new TextureLayers();
  readonly templates: TemplateTable;
  /** Null until its code has loaded. Meanwhile the sections that have any wait in `undecorated`. */
  decorations: DecorationStore | null = null;
  readonly undecorated = new Map<ResidentSection, DecoratedCell[]>();
  /** The sections that have anything translucent but water. */
  readonly glazed = new Set<ResidentSection>();
  /** A build that is about to be pasted. */
  preview: ResidentSection[] = [];
  sectionCount = 0;
  /** For the meshes that arrive from now on. Those that were stored for the other use are drawn unmerged. */
  mergeUse: MergeUse = 'shadows';
  /** Goes up whenever what the camera chose to draw may have become wrong. What arrives only leaves it incomplete. */
  revision = 0;
  range: VerticalRange = { minSection: 0, sectionCount: 0 };

  private readonly grid = Array<ResidentColumn | null>(GRID_COLUMNS * GRID_COLUMNS).fill(null);
  private readonly slotTable: WordTable;
  private readonly slots = new RangeAllocator(SLOT_COUNT);
  private readonly solidArenas: SolidArenas;
  /** Apart from the rest, so that they usually share one arena, and one call draws them in order. */
  private readonly translucentArenas: QuadArenas;
  private previewCorner: Vec3 = [0, 0, 0];
  /** Where casters have changed since the last frame. Columns that come and go do not count. */
  private readonly changedCasters: Vec3[] = [];
  private sorted = new Uint32Array(0);

  constructor(private readonly gpu: Gpu) {
    this.templates = new TemplateTable(gpu, this.layers);
    this.solidArenas = { lit: new QuadArenas(gpu), unlit: new QuadArenas(gpu, 2) };
    this.translucentArenas = new QuadArenas(gpu);
    this.slotTable = new WordTable(gpu, SLOT_TABLE_WIDTH, 'RGBA32I');
    this.sectionSlots = this.slotTable.texture;
    this.biomeTints = new BiomeTints(gpu, GRID_COLUMNS / 2);
  }

  get quadCount(): number {
    const { lit, unlit } = this.solidArenas;
    return lit.quadCount + unlit.quadCount + this.translucentArenas.quadCount + (this.decorations?.quadCount ?? 0);
  }

  get meshBytes(): number {
    const { lit, unlit } = this.solidArenas;
    const decorationBytes = (this.decorations?.quadCount ?? 0) * QUAD_BYTES;
    return lit.usedBytes + unlit.usedBytes + this.translucentArenas.usedBytes + decorationBytes;
  }

  clear(range: VerticalRange): void {
    for (const column of this.grid) if (column) this.dropColumn(column.x, column.z);
    this.showPreview([]);
    this.templates.clear();
    this.layers.clear();
    this.decorations?.clear();
    this.range = range;
  }

  openDecorations(Store: typeof DecorationStore): DecorationStore {
    if (this.decorations) return this.decorations;
    this.decorations = new Store(this.gpu);
    for (const [section, cells] of this.undecorated) this.decorations.add(section, section.slot, cells);
    this.undecorated.clear();
    // What the camera has chosen to draw lacks them.
    this.revision++;
    return this.decorations;
  }

  column(x: number, z: number): ResidentColumn | null {
    const column = this.grid[gridPlace(x, z)];
    return column?.x === x && column.z === z ? column : null;
  }

  setColumn({ x, z, tints, biome, sections }: ColumnMesh): void {
    const old = this.column(x, z);
    const share = old?.share ?? 0;
    const traits = new Int32Array(sections.length);
    const column: ResidentColumn = { x, z, tints, biome, sections: [], sunlit: [], traits, share };
    this.dropColumn(x, z);
    this.grid[gridPlace(x, z)] = column;
    const filled: SectionAt[] = [];
    for (let index = 0; index < sections.length; index++) {
      column.sections.push(null);
      column.traits[index] = traitsOf(sections[index]);
      if (isFilled(sections[index])) filled.push([[x, this.range.minSection + index, z], sections[index]]);
    }
    for (const section of this.upload(filled, column)) {
      column.sections[section.position[1] - this.range.minSection] = section;
      if (section.skyLit) column.sunlit.push(section);
    }
    old?.sections.forEach((section, index) => this.noteChange(section, column.sections[index]));
    if (this.sharesTints(x, z)) this.biomeTints.widen(GRID_COLUMNS, this.grid);
    else this.biomeTints.set(column);
  }

  setSection(x: number, z: number, index: number, mesh: SectionMesh): void {
    const column = this.column(x, z);
    if (!column) return;
    const old = column.sections[index];
    // A cave that goes unseen changes nothing, and one that comes matters only if `VisibleSections` has missed it.
    const wasWithheld = !old && (column.traits[index] & HAS_QUADS) !== 0;
    if (!(mesh.isWithheld || wasWithheld) || old?.chosenAt === this.revision) this.revision++;
    this.release(old);
    const [section = null] = this.upload(isFilled(mesh) ? [[[x, this.range.minSection + index, z], mesh]] : [], column);
    column.sections[index] = section;
    column.traits[index] = traitsOf(mesh);
    column.sunlit = column.sections.filter((one): one is ResidentSection => one?.skyLit === true);
    this.noteChange(old, section);
  }

  dropColumn(x: number, z: number): void {
    const column = this.column(x, z);
    if (!column) return;
    this.revision++;
    for (const section of column.sections) this.release(section);
    this.grid[gridPlace(x, z)] = null;
  }

  /** It stands at the origin until it is moved. */
  showPreview(meshes: Preview['meshes']): void {
    this.revision++;
    for (const section of this.preview) this.release(section);
    this.preview = meshes.flatMap(({ x, z, index, value }) =>
      isFilled(value) ? this.upload([[[x, index, z], value]], { share: 1 }) : [],
    );
    this.previewCorner = [0, 0, 0];
  }

  movePreview(corner: Vec3): void {
    const steps = corner.map((value, axis) => (value - this.previewCorner[axis]) / 16);
    if (steps.every((step) => step === 0)) return;
    this.previewCorner = corner;
    this.revision++;
    for (const section of this.preview) {
      section.position = section.position.map((value, axis) => value + steps[axis]) as Vec3;
      this.placeSlot(section);
      if (section.decorations.length > 0) this.decorations?.reorder();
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

  /** Compacts one arena, if any needs it. Call before a frame chooses its quads. */
  compact(): void {
    const { lit, unlit } = this.solidArenas;
    const arenas = lit.isSparse ? lit : unlit.isSparse ? unlit : this.translucentArenas;
    if (!arenas.isSparse) return;
    const ranges: (QuadRange | null)[] = [];
    for (const column of [...this.grid, { sections: this.preview }])
      for (const one of column?.sections ?? [])
        if (one) ranges.push(one.opaque, one.cutout, one.casters, one.distant, one.translucent);
    arenas.compact(ranges);
    this.revision++;
  }

  /** Call before drawing. */
  uploadTables(): void {
    this.slotTable.upload();
    this.templates.upload();
    this.decorations?.upload();
  }

  private noteChange(old: ResidentSection | null, section: ResidentSection | null): void {
    const either = old ?? section;
    if (either && (old?.casterHash ?? 0) !== (section?.casterHash ?? 0)) this.changedCasters.push(either.position);
  }

  /** The sections are of one column, from the lowest up. */
  private upload(sections: SectionAt[], column: ResidentSection['column']): ResidentSection[] {
    const { templates } = this;
    const slots = sections.map(() => this.claimSlot());
    const meshes = sections.map(([, mesh], index) => numberQuads(mesh, slots[index], templates));
    const solids = storeSolids(this.solidArenas, meshes, templates, this.mergeUse);
    return solids.map(({ opaque, cutout, casters, isCoarse, distant, isDark }, index) => {
      const { quads, groupStarts, skyLit, decorated } = meshes[index];
      const translucentStart = groupStarts[QuadGroup.translucent] * QUAD_WORDS;
      const translucentQuads = translucentStart < quads.length ? quads.subarray(translucentStart) : null;
      const section: ResidentSection = {
        position: sections[index][0],
        column,
        skyLit,
        casterHash: skyLit ? hashShapes(quads, translucentStart) : 0,
        slot: slots[index],
        opaque,
        cutout,
        casters,
        isCoarse,
        distant,
        isDark,
        translucent: translucentQuads && this.translucentArenas.store(translucentQuads),
        unsorted: translucentQuads && !isOneSheet(translucentQuads, templates.quads) ? translucentQuads.slice() : null,
        sortedFor: -1,
        chosenAt: -1,
        decorations: [],
      };
      this.placeSlot(section);
      if (translucentQuads && hasGlass(translucentQuads, templates)) this.glazed.add(section);
      if (decorated && this.decorations) this.decorations.add(section, section.slot, decorated);
      else if (decorated) this.undecorated.set(section, decorated);
      return section;
    });
  }

  private claimSlot(): number {
    const slot = this.slots.allocate(1);
    if (slot < 0) throw new Error(`more than ${SLOT_COUNT} sections have faces; lower the view distance`);
    this.sectionCount++;
    return slot;
  }

  /** Whether another column has the same place in `biomeTints`. */
  private sharesTints(x: number, z: number): boolean {
    const { grid } = this;
    const step = this.biomeTints.columns;
    const other = grid[gridPlace(x + step, z)] ?? grid[gridPlace(x, z + step)] ?? grid[gridPlace(x + step, z + step)];
    return step < GRID_COLUMNS && other !== null;
  }

  private placeSlot({ slot, position: [x, y, z], isDark }: ResidentSection): void {
    const at = this.slotTable.open(slot);
    const { words } = this.slotTable;
    words.set([x * 16, y * 16, z * 16], at);
    writeField(words, at, SLOT_RECORD.gridX, wrap(Math.round(x), GRID_COLUMNS));
    writeField(words, at, SLOT_RECORD.gridZ, wrap(Math.round(z), GRID_COLUMNS));
    writeField(words, at, SLOT_RECORD.hasLight, Number(!isDark));
  }

  private release(section: ResidentSection | null): void {
    if (!section) return;
    this.decorations?.remove(section);
    this.undecorated.delete(section);
    this.glazed.delete(section);
    this.sectionCount--;
    this.slots.release(section.slot, 1);
    releaseSolids(this.solidArenas, section);
    this.translucentArenas.release(section.translucent);
  }
}

/** Of the records' first words, which hold their cells and templates. */
function hashShapes(quads: Uint32Array, end: number): number {
  let hash = 0;
  for (let at = 0; at < end; at += QUAD_WORDS) hash = (Math.imul(hash, 0x9e3779b1) + quads[at]) | 0;
  return hash >> 1;
}

function hasGlass(translucent: Uint32Array, { materials }: TemplateTable): boolean {
  for (let at = 0; at < translucent.length; at += QUAD_WORDS)
    if (materials[templateAt(translucent, at)] !== Material.water) return true;
  return false;
}

function isFilled({ quads, decorated }: SectionMesh): boolean {
  return quads.length > 0 || decorated !== undefined;
}

function traitsOf(mesh: SectionMesh): number {
  return mesh.connectivity | (isFilled(mesh) || mesh.isWithheld ? HAS_QUADS : 0) | (mesh.skyLit ? IS_SKY_LIT : 0);
}

function gridPlace(x: number, z: number): number {
  return wrap(z, GRID_COLUMNS) * GRID_COLUMNS + wrap(x, GRID_COLUMNS);
}
