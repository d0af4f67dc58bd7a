import { cellIndex, type Vec3 } from '../../core/coordinates';
import type { BlockEntity } from './block-entity';
import type { MinecraftEntity } from './minecraft-entity';
import { blockAt, type PalettedBlocks } from './paletted-blocks';

/** Marks a cell that a build says nothing about. It is not seen or felt, and a paste leaves the world as it is there. */
export const VOID_STATE = 'minecraft:structure_void';

/** A biome for each block. */
export interface BuildBiomes {
  /** Names as in `minecraft:plains`, known or not. The first is '', which means that none is given. */
  palette: string[];
  /** By `buildSectionKey`, with places in `palette`. A missing section has none given. */
  sections: Map<number, PalettedBlocks>;
}

/** A box of blocks that is in no world, as a schematic holds. Its least corner is 0, 0, 0. It is plain data. */
export interface Build {
  size: Vec3;
  /** Whole state strings, with today's names. The first is `minecraft:air`. */
  palette: string[];
  /**
   * By `buildSectionKey`, with places in `palette` for states. A missing section is all air. Cells that a file leaves
   * uncovered are `VOID_STATE`, and a section of nothing else has no indices, so it costs only its entry here: skip such
   * sections whole. Sections may share one object. Cells beyond `size` are air or void, and mean nothing.
   */
  sections: Map<number, PalettedBlocks>;
  blockEntities: BlockEntity[];
  /** One may stand a little outside the box, as a painting on its outer face does. */
  entities: MinecraftEntity[];
  biomes: BuildBiomes | null;
  /** Of the Minecraft release that it came from, or null for Sunhewn's own terrain. */
  dataVersion: number | null;
}

/** All air. */
export function emptyBuild(size: Vec3, dataVersion: number | null = null): Build {
  const palette = ['minecraft:air'];
  return { size, palette, sections: new Map(), blockEntities: [], entities: [], biomes: null, dataVersion };
}

export function buildSectionKey(sectionX: number, sectionY: number, sectionZ: number): number {
  return (sectionY * 4096 + sectionZ) * 4096 + sectionX;
}

export function buildSectionAt(key: number): Vec3 {
  return [key % 4096, Math.floor(key / 4096 / 4096), Math.floor(key / 4096) % 4096];
}

export function isInBuild({ size }: Pick<Build, 'size'>, position: Vec3): boolean {
  return position.every((at, axis) => at >= 0 && at < size[axis]);
}

/** The place in `palette` of a cell that is in the build. It reads a build's biomes too. */
export function buildBlockAt({ sections }: Pick<Build, 'sections'>, [x, y, z]: Vec3): number {
  const blocks = sections.get(buildSectionKey(x >> 4, y >> 4, z >> 4));
  return blocks ? blockAt(blocks, cellIndex(x, y, z)) : 0;
}
