import { FAR_KIND, FarKind } from '../engine/blocks/far-look';
import { KNOWN_STATE } from '../engine/blocks/state-tables';
import { AIR, STATES } from '../engine/blocks/states';
import { cellIndex, placeInColumn, SECTION_VOLUME } from '../core/coordinates';
import { biomeNamed, paintBiome } from '../engine/world/biomes';
import { type BlockEntity, isSameBlockEntity } from '../engine/world/block-entity';
import { type Column, TINT_SAMPLES, type VerticalRange } from '../engine/world/column';
import { type ColumnEdits, UNCHANGED } from '../engine/world/column-edits';
import { biomeAt, NO_EXTRAS } from '../engine/world/column-extras';
import {
  blockAt,
  copyBlocks,
  endOfRun,
  fillBlocks,
  type PalettedBlocks,
  repack,
  setBlockAt,
  uniformBlocks,
} from '../engine/world/paletted-blocks';
import { hasTag } from '../engine/blocks/definition';

const PLAINS = biomeNamed('minecraft:plains');

function isAllPlains(biomes: Uint8Array): boolean {
  return biomes.every((biome) => biome === PLAINS);
}

/** A chunk that is missing or unreadable is shown as empty plains. Another biome, bedrock or a showroom proves a real one. */
function isRealChunk(biomes: Uint8Array, sections: Iterable<PalettedBlocks>): boolean {
  const isFloor = (state: number): boolean => STATES[state].block.unbreakable === true;
  return !isAllPlains(biomes) || [...sections].some(({ palette }) => palette.some(isFloor));
}

/** Formats 1 and 2 stored a schematic's void as air, and a block without the properties that a mod gave it. */
function asFormerlyStored(state: number): number {
  return hasTag(STATES[state].block, 'void') ? AIR : KNOWN_STATE[state];
}

/** A column as the source gave it. Its edits are whatever the column has since come to differ in. */
export class Baseline {
  /** By y, the source's blocks in each section that has been changed. In the rest, the column itself still has them. */
  private readonly originals = new Map<number, PalettedBlocks>();
  /** What `findEdits` found in each section that has not changed since. */
  private readonly found = new Map<number, PalettedBlocks | null>();
  /** The source's. */
  readonly blockEntities: ReadonlyMap<number, BlockEntity>;
  private readonly colors: Pick<Column, 'biomes' | 'tints'>;
  /**
   * Stored edits that happen to match the source, as a dug hole does while its chunk is missing. They are edits all the
   * same, and must be there when the source changes back. For each section's y, 1 at each such cell.
   */
  private readonly matching = new Map<number, Uint8Array>();
  /** Stored edits above or below this source's heights, which are written back as they are. */
  private readonly beyond: Pick<ColumnEdits, 'sections' | 'blockEntities'> = { sections: new Map(), blockEntities: [] };

  /** The column must not have been changed yet. */
  constructor(
    private readonly column: Column,
    private readonly range: VerticalRange,
  ) {
    this.blockEntities = new Map(column.blockEntities);
    this.colors = { biomes: column.biomes, tints: column.tints };
  }

  /** Call before a section's blocks or block entities change. */
  markChanged(sectionY: number): void {
    if (!this.originals.has(sectionY))
      this.originals.set(sectionY, copyBlocks(this.column.sections[sectionY - this.range.minSection]));
    this.found.delete(sectionY);
  }

  /** Lays stored edits over the column. Its light is left stale. */
  apply({ sections, blockEntities, pasted, wholeColumnBiomes }: ColumnEdits): void {
    const { column, range } = this;
    // In a whole column, a cell that matches the source is no edit, unless the chunk that it came from has since gone.
    const wasReal = !wholeColumnBiomes || isRealChunk(wholeColumnBiomes, sections.values());
    const keepsMatching = !wholeColumnBiomes || (wasReal && !isRealChunk(column.biomes, column.sections));
    // Nor is its air, if it stood in for a chunk that has since come. Over plains, the player may have cleared it all.
    const skipped = !wasReal && !isAllPlains(column.biomes) ? AIR : UNCHANGED;
    const isChanged = (y: number, cell: number): boolean => {
      const edits = sections.get(y);
      return edits !== undefined && ![UNCHANGED, skipped].includes(blockAt(edits, cell));
    };

    const entities = new Map([...this.blockEntities].filter(([place]) => !isChanged(place >> 12, place & 4095)));
    for (const entity of blockEntities) {
      if (this.sectionAt(entity.position[1] >> 4)) entities.set(placeInColumn(...entity.position), entity);
      else this.beyond.blockEntities.push(entity);
    }
    column.blockEntities = entities;

    for (const [y, edits] of sections) {
      const blocks = column.sections[y - range.minSection];
      if (!blocks) {
        this.beyond.sections.set(y, edits);
        continue;
      }
      this.markChanged(y);
      let matching: Uint8Array | undefined;
      forEachRunOver(edits, this.sectionAt(y) as PalettedBlocks, (first, end, state, sourceState) => {
        if (state === UNCHANGED || state === skipped) return;
        if (!keepsMatching && state === asFormerlyStored(sourceState)) return;
        if (state !== sourceState) return fillBlocks(blocks, first, end, state);
        for (let cell = first; keepsMatching && cell < end; cell++)
          if (!this.hasOtherEntity(y * SECTION_VOLUME + cell)) (matching ??= new Uint8Array(SECTION_VOLUME))[cell] = 1;
      });
      if (matching) this.matching.set(y, matching);
      // A draft is never lit or meshed, so it has no use for a tight palette.
      if (!column.heights) repack(blocks);
    }
    column.pasted = pasted;
    this.repaint();
  }

  findEdits(): ColumnEdits {
    const { column, range, beyond } = this;
    const sections = new Map(beyond.sections);
    for (const [y, source] of [...this.originals].sort(([a], [b]) => a - b)) {
      if (!this.found.has(y))
        this.found.set(y, differences(column.sections[y - range.minSection], source, this.markedIn(y)));
      const changed = this.found.get(y);
      if (changed) sections.set(y, changed);
    }
    const blockEntities = [...(column.blockEntities?.values() ?? [])].filter(({ position }) => {
      const edits = sections.get(position[1] >> 4);
      return edits && blockAt(edits, cellIndex(...position)) !== UNCHANGED;
    });
    return { sections, blockEntities: [...blockEntities, ...beyond.blockEntities], pasted: column.pasted ?? NO_EXTRAS };
  }

  /** What the source has at a `placeInColumn` that is within its heights. */
  blockAt(place: number): number {
    return blockAt(this.sectionAt(place >> 12) as PalettedBlocks, place & 4095);
  }

  differsAt(x: number, y: number, z: number): boolean {
    const source = this.originals.get(y >> 4);
    const cell = cellIndex(x, y, z);
    return !!source && blockAt(source, cell) !== blockAt(this.column.sections[(y >> 4) - this.range.minSection], cell);
  }

  /** Whether the player put there what the source happens to have too. */
  isMatchingEdit(x: number, y: number, z: number): boolean {
    return this.matching.get(y >> 4)?.[cellIndex(x, y, z)] === 1;
  }

  mayDifferIn(sectionY: number): boolean {
    return this.originals.has(sectionY);
  }

  blockEntityAt(place: number): BlockEntity | null {
    return this.blockEntities.get(place) ?? null;
  }

  /** From now on each cell of this run, which lies in one section, is an edit only if it differs from the source. */
  release(place: number, length: number): void {
    if (this.matching.get(place >> 12)?.fill(0, place & 4095, (place & 4095) + length)) this.found.delete(place >> 12);
  }

  /** Colours the column by the biomes that were pasted on or over its ground. One that is buried changes nothing. */
  repaint(): void {
    const { column, range, colors } = this;
    const { pasted = NO_EXTRAS } = column;
    Object.assign(column, colors);
    if (pasted.biomes.size === 0) return;
    Object.assign(column, { biomes: colors.biomes.slice(), tints: colors.tints.slice() });
    const [bottom, top] = [range.minSection * 16, (range.minSection + range.sectionCount) * 16 - 1];
    for (let sample = 0; sample < TINT_SAMPLES ** 2; sample++) {
      const [x, z] = [(sample & 3) * 4 + 2, (sample >> 2) * 4 + 2];
      let y = top;
      while (
        y > bottom &&
        !biomeAt(pasted, x, y, z) &&
        FAR_KIND[this.blockAt(placeInColumn(x, y, z))] !== FarKind.solid
      )
        y--;
      if (biomeAt(pasted, x, y, z)) paintBiome(column, sample, biomeAt(pasted, x, y, z));
    }
  }

  /** The source's blocks in the section at that y. */
  sectionAt(y: number): PalettedBlocks | undefined {
    return this.originals.get(y) ?? this.column.sections[y - this.range.minSection];
  }

  /** 1 at each cell of a section that is an edit whatever its state. */
  private markedIn(y: number): Uint8Array | undefined {
    let cells = this.matching.get(y)?.slice();
    for (const place of [...this.blockEntities.keys(), ...(this.column.blockEntities?.keys() ?? [])])
      if (place >> 12 === y && this.hasOtherEntity(place)) (cells ??= new Uint8Array(SECTION_VOLUME))[place & 4095] = 1;
    return cells;
  }

  private hasOtherEntity(place: number): boolean {
    return !isSameBlockEntity(this.column.blockEntities?.get(place), this.blockEntities.get(place));
  }
}

/** The cells that differ from the source or are marked, or null if there are none. */
function differences(blocks: PalettedBlocks, source: PalettedBlocks, marked?: Uint8Array): PalettedBlocks | null {
  if (!blocks.indices && !source.palette.includes(blocks.palette[0])) return uniformBlocks(blocks.palette[0]);
  const edits = uniformBlocks(UNCHANGED);
  let editCount = 0;
  forEachRunOver(blocks, source, (first, end, state, sourceState) => {
    if (state === sourceState) return;
    fillBlocks(edits, first, end, state);
    editCount += end - first;
  });
  marked?.forEach((isMarked, cell) => isMarked && setBlockAt(edits, cell, blockAt(blocks, cell)));
  if (editCount === SECTION_VOLUME) repack(edits);
  return editCount > 0 || edits.indices ? edits : null;
}

/** Visits each run of cells over which neither of two sections changes. `end` is the cell after it. */
function forEachRunOver(
  upper: PalettedBlocks,
  lower: PalettedBlocks,
  visit: (first: number, end: number, upperState: number, lowerState: number) => void,
): void {
  for (let first = 0, upperEnd = 0, end; first < SECTION_VOLUME; first = end) {
    if (first === upperEnd) upperEnd = endOfRun(upper, first, SECTION_VOLUME);
    end = endOfRun(lower, first, upperEnd);
    visit(first, end, blockAt(upper, first), blockAt(lower, first));
  }
}
