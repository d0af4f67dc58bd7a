import { placeInColumn, SECTION_VOLUME } from '../../core/coordinates';
import type { BlockEntity } from './block-entity';
import type { ColumnExtras } from './column-extras';
import { packBlocks } from './paletted-blocks';
import { type Section, unlitSection } from './section';

/** A world's heights, in sections. */
export interface VerticalRange {
  minSection: number;
  sectionCount: number;
}

export function isWithin({ minSection, sectionCount }: VerticalRange, sectionY: number): boolean {
  return sectionY >= minSection && sectionY < minSection + sectionCount;
}

/** The least range that holds these sections, of which there must be one. */
export function rangeOver(sectionYs: number[]): VerticalRange {
  const minSection = Math.min(...sectionYs);
  return { minSection, sectionCount: Math.max(...sectionYs) - minSection + 1 };
}

/** Biome colours are sampled this many times along a column's side, at the centres of 4×4-block cells. */
export const TINT_SAMPLES = 4;
/** Grass, foliage and water. */
export const TINT_KINDS = 3;
export const TINT_BYTES = TINT_KINDS * TINT_SAMPLES * TINT_SAMPLES * 4;

/** A full-height stack of sections. It is plain data, so it crosses threads as it is. */
export interface Column {
  x: number;
  z: number;
  /** From the bottom of the world's range up. */
  sections: Section[];
  /** If this is given, the sections outside it only stand in for ones that have not been generated. */
  heights?: VerticalRange;
  /** Each block column's biome, as a place in `ALL_BIOMES`, at `z * 16 + x`. */
  biomes: Uint8Array;
  /** sRGB colours as RGBA bytes, at `((kind * 4 + z) * 4 + x) * 4`. */
  tints: Uint8Array;
  /** By `placeInColumn`. */
  blockEntities?: Map<number, BlockEntity>;
  /** What the Minecraft file under it has here, and the version of Minecraft that wrote that. */
  imported?: ColumnExtras & { dataVersion: number | null };
  /** Its Minecraft chunk could not be read, or its generator failed, so its air only stands in for what is not known. */
  isMissing?: boolean;
  /** What pastes have brought. It lies over `imported`. */
  pasted?: ColumnExtras;
}

/** Splits a column's state ids, at `(heightAboveBottom * 16 + z) * 16 + x`, into sections. */
export function packSections(states: Uint16Array): Section[] {
  return Array.from({ length: states.length / SECTION_VOLUME }, (_, index) =>
    unlitSection(packBlocks(states, index * SECTION_VOLUME)),
  );
}

/** The buffers to transfer when a column is sent away for good. */
export function columnBuffers(column: Column): ArrayBuffer[] {
  return column.sections.flatMap(({ indices, light }) =>
    [indices, light].flatMap((array) => (array ? (array.buffer as ArrayBuffer) : [])),
  );
}

export function byPlace(entities: BlockEntity[]): Column['blockEntities'] {
  return entities.length > 0
    ? new Map(entities.map((entity) => [placeInColumn(...entity.position), entity]))
    : undefined;
}

/** Where a block's colour starts in its column's `tints`. `x` and `z` may be the world's. */
export function tintIndex(kind: number, x: number, z: number): number {
  return ((kind * TINT_SAMPLES + ((z & 15) >> 2)) * TINT_SAMPLES + ((x & 15) >> 2)) * 4;
}
