import { FAR_KIND, FarKind } from '../blocks/far-look';
import { KNOWN_STATE } from '../blocks/state-tables';
import { AIR, STATES } from '../blocks/states';
import { cellIndex, placeInColumn, SECTION_VOLUME } from '../core/coordinates';
import { biomeNamed, paintBiome } from '../formats/biome-table';
import { type BlockEntity, isSameBlockEntity } from '../world/block-entity';
import { type Column, TINT_SAMPLES, type VerticalRange } from '../world/column';
import { type ColumnEdits, UNCHANGED } from '../world/column-edits';
import { biomeAt, NO_EXTRAS } from '../world/column-extras';
import {
  blockAt,
  copyBlocks,
  isStillCopyOf,
  packBlocks,
  type PalettedBlocks,
  unpackBlocks,
} from '../world/paletted-blocks';

const PLAINS = biomeNamed('minecraft:plains');

// Scratch, for one section.
const states = new Int32Array(SECTION_VOLUME);
const landStates = new Int32Array(SECTION_VOLUME);
const places = new Uint16Array(SECTION_VOLUME);

function isAllPlains(biomes: Uint8Array): boolean {
  return biomes.every((biome) => biome === PLAINS);
}

/** A chunk that is missing or unreadable is shown as empty plains. Another biome, bedrock or a stage proves a real one. */
function isRealChunk(biomes: Uint8Array, sections: Iterable<PalettedBlocks>): boolean {
  const isFloor = (state: number): boolean => STATES[state].block.unbreakable === true;
  return !isAllPlains(biomes) || [...sections].some(({ palette }) => palette.some(isFloor));
}

/** Formats 1 and 2 stored a schematic's void as air, and a block without the properties that a mod gave it. */
function asFormerlyStored(state: number): number {
  return STATES[state].block.name === 'structure_void' ? AIR : KNOWN_STATE[state];
}

/** A column as the land gave it. Its edits are whatever the column has since come to differ in. */
export class Baseline {
  private readonly sections: PalettedBlocks[];
  private readonly blockEntities: ReadonlyMap<number, BlockEntity>;
  private readonly colors: Pick<Column, 'biomes' | 'tints'>;
  /**
   * Stored edits that happen to match the land, as a dug hole does while its chunk is missing. They are edits all the
   * same, and must be there when the land changes back. For each section's y, 1 at each such cell.
   */
  private readonly matching = new Map<number, Uint8Array>();
  /** Stored edits above or below this land's heights, which are written back as they are. */
  private readonly beyond: Pick<ColumnEdits, 'sections' | 'blockEntities'> = { sections: new Map(), blockEntities: [] };

  /** The column must not have been changed yet. */
  constructor(
    private readonly column: Column,
    private readonly range: VerticalRange,
  ) {
    this.sections = column.sections.map(copyBlocks);
    this.blockEntities = new Map(column.blockEntities);
    this.colors = { biomes: column.biomes, tints: column.tints };
  }

  /** Lays stored edits over the column. Its light is left stale. */
  apply({ sections, blockEntities, pasted, wholeColumnBiomes }: ColumnEdits): void {
    const { column, range } = this;
    // In a whole column, a cell that matches the land is no edit, unless the chunk that it came from has since gone.
    const wasReal = !wholeColumnBiomes || isRealChunk(wholeColumnBiomes, sections.values());
    const keepsMatching = !wholeColumnBiomes || (wasReal && !isRealChunk(column.biomes, this.sections));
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
      const land = this.sectionAt(y);
      if (!land) {
        this.beyond.sections.set(y, edits);
        continue;
      }
      unpackBlocks(land, states);
      let matching: Uint8Array | undefined;
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        const state = blockAt(edits, cell);
        if (state === UNCHANGED || state === skipped) continue;
        if (!keepsMatching && state === asFormerlyStored(states[cell])) continue;
        if (keepsMatching && state === states[cell] && !this.hasOtherEntity(y * SECTION_VOLUME + cell))
          (matching ??= new Uint8Array(SECTION_VOLUME))[cell] = 1;
        states[cell] = state;
      }
      if (matching) this.matching.set(y, matching);
      Object.assign(column.sections[y - range.minSection], packBlocks(states));
    }
    column.pasted = pasted;
    this.repaint();
  }

  findEdits(): ColumnEdits {
    const { column, range, beyond } = this;
    const marked = new Map([...this.matching].map(([y, cells]) => [y, cells.slice()]));
    for (const place of [...this.blockEntities.keys(), ...(column.blockEntities?.keys() ?? [])]) {
      if (!this.hasOtherEntity(place)) continue;
      const cells = marked.get(place >> 12) ?? new Uint8Array(SECTION_VOLUME);
      marked.set(place >> 12, cells.fill(1, place & 4095, (place & 4095) + 1));
    }

    const sections = new Map(beyond.sections);
    column.sections.forEach((section, index) => {
      const y = range.minSection + index;
      const changed = differences(section, this.sections[index], marked.get(y));
      if (changed) sections.set(y, changed);
    });
    const blockEntities = [...(column.blockEntities?.values() ?? [])].filter(({ position }) => {
      const edits = sections.get(position[1] >> 4);
      return edits && blockAt(edits, cellIndex(...position)) !== UNCHANGED;
    });
    return { sections, blockEntities: [...blockEntities, ...beyond.blockEntities], pasted: column.pasted ?? NO_EXTRAS };
  }

  /** What the land has at a cell that is within its heights. */
  blockAt(x: number, y: number, z: number): number {
    return blockAt(this.sections[(y >> 4) - this.range.minSection], cellIndex(x, y, z));
  }

  differsAt(x: number, y: number, z: number): boolean {
    const index = (y >> 4) - this.range.minSection;
    const cell = cellIndex(x, y, z);
    return index in this.sections && blockAt(this.sections[index], cell) !== blockAt(this.column.sections[index], cell);
  }

  /** Whether the player put there what the land happens to have too. */
  isMatchingEdit(x: number, y: number, z: number): boolean {
    return this.matching.get(y >> 4)?.[cellIndex(x, y, z)] === 1;
  }

  /** Whether any block of a section is other than the land's. */
  differsIn(sectionY: number): boolean {
    const land = this.sectionAt(sectionY);
    return land !== undefined && differences(this.column.sections[sectionY - this.range.minSection], land) !== null;
  }

  blockEntityAt(x: number, y: number, z: number): BlockEntity | null {
    return this.blockEntities.get(placeInColumn(x, y, z)) ?? null;
  }

  /** From now on the cell is an edit only if it differs from the land. */
  release(x: number, y: number, z: number): void {
    const cells = this.matching.get(y >> 4);
    if (cells) cells[cellIndex(x, y, z)] = 0;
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
      while (y > bottom && !biomeAt(pasted, x, y, z) && FAR_KIND[this.blockAt(x, y, z)] !== FarKind.solid) y--;
      if (biomeAt(pasted, x, y, z)) paintBiome(column, sample, biomeAt(pasted, x, y, z));
    }
  }

  private sectionAt(y: number): PalettedBlocks | undefined {
    return this.sections[y - this.range.minSection];
  }

  private hasOtherEntity(place: number): boolean {
    return !isSameBlockEntity(this.column.blockEntities?.get(place), this.blockEntities.get(place));
  }
}

/** The cells that differ from the land or are marked, or null if there are none. */
function differences(blocks: PalettedBlocks, land: PalettedBlocks, marked?: Uint8Array): PalettedBlocks | null {
  const { palette, indices } = blocks;
  if (!marked && isStillCopyOf(blocks, land)) return null;
  unpackBlocks(land, landStates);
  let hasEdits = false;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const place = indices ? indices[cell] : 0;
    const isEdit = palette[place] !== landStates[cell] || marked?.[cell] === 1;
    places[cell] = isEdit ? place + 1 : 0;
    hasEdits ||= isEdit;
  }
  if (!hasEdits) return null;
  const packed = packBlocks(places);
  return { ...packed, palette: packed.palette.map((place) => (place === 0 ? UNCHANGED : palette[place - 1])) };
}
