import { vec3 } from 'gl-matrix';
import { readField } from '../../../../core/bit-layout';
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../../../core/coordinates';
import { MAX_LIGHT, SKY_SHIFT } from '../../../../core/light-value';
import { QUAD_RECORD, QUAD_WORDS } from '../../../../engine/meshing/quad-record';
import type { BlockEdit } from '../../../../engine/world/world';
import type { FloatTable } from '../../../entities/float-table';
import type { RendererParts } from '../../../render-pipeline';
import type { ResidentSection } from '../../../terrain/terrain-store';
import { BlockQuads } from './block-quads';
import type { BrickGrid } from './brick-grid';
import { Lamps } from './lamps';
import { CELL, Opacity } from './layout';
import type { LooseQuad } from './loose-quads';
import type { MeshCopy } from './read-meshes';
import { cellsCrossedBy, EMPTY, Shapes } from './shapes';
import { WordList } from './word-list';

/** Gathers quads into cells, a section at a time. */
export class GridBuilder {
  readonly words = new WordList();
  readonly lamps: Lamps;
  private readonly shapes: Shapes;
  private readonly blockQuads: BlockQuads;
  /** By section, the quads that are not its own mesh's: a `cellIndex` and a quad's number for each. */
  private readonly guests = new Map<number, number[]>();
  private readonly cellShapes = new Uint32Array(SECTION_VOLUME);
  private readonly skyLevels = new Uint8Array(SECTION_VOLUME);

  constructor(
    { store }: RendererParts,
    private readonly grid: BrickGrid,
    private readonly meshes: MeshCopy,
    floats: FloatTable,
  ) {
    this.shapes = new Shapes(floats, this.words);
    this.blockQuads = new BlockQuads(store.templates, this.shapes);
    this.lamps = new Lamps(grid, floats);
  }

  *build(sections: ResidentSection[], looseQuads: LooseQuad[], hiddenLamps: BlockEdit[]): Generator<void> {
    const { grid } = this;
    const meshed = new Map<number, ResidentSection>();
    for (const section of sections) {
      const [x, y, z] = vec3.subtract([0, 0, 0], section.position, grid.bounds.low);
      meshed.set(grid.sectionAt(x, y, z), section);
      yield this.findLampsAndOverhangs(section, [x, y, z]);
    }
    const fromCorner = (cell: Vec3): Vec3 => vec3.scaleAndAdd([0, 0, 0], cell, grid.bounds.low, -16) as Vec3;
    for (const { position, state } of hiddenLamps) yield this.lamps.add(state, fromCorner(position));
    for (const quad of looseQuads) {
      const cell = fromCorner(quad.cell);
      for (const offset of cellsCrossedBy(quad)) this.addGuest(cell, offset, this.shapes.addQuad(quad, offset));
      yield;
    }
    for (const section of new Set([...meshed.keys(), ...this.guests.keys()]))
      yield this.fillSection(section, meshed.get(section));
    yield* grid.measureEmptySpace();
  }

  private recordsOf({ opaque, cutout, translucent }: ResidentSection): [opacity: number, records: Uint32Array][] {
    const { meshes } = this;
    return [
      [Opacity.opaque, meshes.recordsOf(opaque)],
      [Opacity.cutout, meshes.recordsOf(cutout)],
      [Opacity.translucent, meshes.recordsOf(translucent)],
    ];
  }

  private findLampsAndOverhangs(section: ResidentSection, [x, y, z]: Vec3): void {
    const lit = new Set<number>();
    for (const [opacity, records] of this.recordsOf(section)) {
      for (let at = 0; at < records.length; at += QUAD_WORDS) {
        const { overhangs, lampState } = this.blockQuads.find(records, at, opacity);
        if (overhangs.length === 0 && lampState === 0) continue;
        const index = readField(records, at, QUAD_RECORD.cell);
        const cell: Vec3 = [x * 16 + (index & 15), y * 16 + (index >> 8), z * 16 + ((index >> 4) & 15)];
        for (const { offset, quad } of overhangs) this.addGuest(cell, offset, quad);
        if (lampState === 0 || lit.has(index)) continue;
        lit.add(index);
        this.lamps.add(lampState, cell);
      }
    }
  }

  private addGuest(cell: Vec3, offset: Vec3, quad: number): void {
    const [x, y, z] = vec3.add([0, 0, 0], cell, offset);
    const section = this.grid.sectionAt(x >> 4, y >> 4, z >> 4);
    if (section < 0) return;
    const guests = this.guests.get(section) ?? [];
    guests.push(cellIndex(x & 15, y & 15, z & 15), quad);
    this.guests.set(section, guests);
  }

  private fillSection(section: number, mesh: ResidentSection | undefined): void {
    const { shapes, grid, words } = this;
    const cells = this.cellShapes.fill(EMPTY);
    const skyLevels = this.skyLevels.fill(0);
    for (const [opacity, records] of mesh ? this.recordsOf(mesh) : []) {
      for (let at = 0; at < records.length; at += QUAD_WORDS) {
        const cell = readField(records, at, QUAD_RECORD.cell);
        cells[cell] = shapes.extend(cells[cell], this.blockQuads.find(records, at, opacity).quad);
        skyLevels[cell] = Math.max(skyLevels[cell], readField(records, at, QUAD_RECORD.light0) >> SKY_SHIFT);
      }
    }
    const guests = this.guests.get(section) ?? [];
    for (let at = 0; at < guests.length; at += 2) {
      const cell = guests[at];
      if (cells[cell] === EMPTY && mesh?.skyLit !== false) skyLevels[cell] = MAX_LIGHT;
      cells[cell] = shapes.extend(cells[cell], guests[at + 1]);
    }
    for (let cell = 0; cell < SECTION_VOLUME; cell++)
      if (cells[cell] !== EMPTY) cells[cell] = shapes.cellWord(cells[cell]) | (skyLevels[cell] << CELL.sky.shift);
    const place = grid.placeOfSection(section);
    grid.setSection(place, cells, words);
    grid.setLamps(place, this.lamps.writeSlots(place, words));
  }
}
