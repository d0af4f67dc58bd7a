import { cellIndex, columnKey, placeInColumn, type Vec3 } from '../../core/coordinates';
import { FULL_SKY } from '../../core/light-value';
import { AIR } from '../blocks/states';
import type { BlockEntity } from './block-entity';
import type { Column, VerticalRange } from './column';
import { blockAt, setBlockAt } from './paletted-blocks';
import { lightAt, type Section } from './section';

/** In place of a state, where the column has not loaded. */
export const UNLOADED = -1;

export interface BlockEdit {
  position: Vec3;
  state: number;
}

export interface BlockSource {
  /** A state id or `UNLOADED`. Above and below the world there is air. */
  getBlock(x: number, y: number, z: number): number;
}

/** The loaded columns, addressed by world coordinates. */
export class World implements BlockSource {
  private readonly columnsByKey = new Map<number, Column>();
  /** Most lookups are of the same column as the last. */
  private latest: Column | undefined;

  constructor(readonly range: VerticalRange) {}

  get minY(): number {
    return this.range.minSection * 16;
  }

  get maxY(): number {
    return this.minY + this.range.sectionCount * 16 - 1;
  }

  get count(): number {
    return this.columnsByKey.size;
  }

  columns(): IterableIterator<Column> {
    return this.columnsByKey.values();
  }

  column(columnX: number, columnZ: number): Column | undefined {
    const { latest } = this;
    if (latest !== undefined && latest.x === columnX && latest.z === columnZ) return latest;
    return (this.latest = this.columnsByKey.get(columnKey(columnX, columnZ)));
  }

  has(columnX: number, columnZ: number): boolean {
    return this.column(columnX, columnZ) !== undefined;
  }

  add(column: Column): void {
    this.columnsByKey.set(columnKey(column.x, column.z), column);
    this.latest = column;
  }

  remove(columnX: number, columnZ: number): void {
    this.columnsByKey.delete(columnKey(columnX, columnZ));
    this.latest = undefined;
  }

  section(sectionX: number, sectionY: number, sectionZ: number): Section | undefined {
    return this.column(sectionX, sectionZ)?.sections[sectionY - this.range.minSection];
  }

  getBlock(x: number, y: number, z: number): number {
    const section = this.section(x >> 4, y >> 4, z >> 4);
    if (section) return blockAt(section, cellIndex(x, y, z));
    return this.column(x >> 4, z >> 4) ? AIR : UNLOADED;
  }

  /** Changes the block alone, not its light. Does nothing where no section is loaded. */
  setBlock(x: number, y: number, z: number, state: number): void {
    const section = this.section(x >> 4, y >> 4, z >> 4);
    if (section) setBlockAt(section, cellIndex(x, y, z), state);
  }

  getBlockEntity(x: number, y: number, z: number): BlockEntity | null {
    return this.column(x >> 4, z >> 4)?.blockEntities?.get(placeInColumn(x, y, z)) ?? null;
  }

  setBlockEntity(x: number, y: number, z: number, entity: BlockEntity | null): void {
    const column = this.column(x >> 4, z >> 4);
    if (column && entity)
      (column.blockEntities ??= new Map()).set(placeInColumn(x, y, z), { ...entity, position: [x, y, z] });
    else column?.blockEntities?.delete(placeInColumn(x, y, z));
  }

  /** Packed light. Whatever is not loaded counts as open sky, and below the world it is dark. */
  getLight(x: number, y: number, z: number): number {
    const section = this.section(x >> 4, y >> 4, z >> 4);
    return section ? lightAt(section, cellIndex(x, y, z)) : y < this.minY ? 0 : FULL_SKY;
  }
}
