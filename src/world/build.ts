import { cellIndex, type Vec3 } from '../core/coordinates';
import type { BlockEntity } from './block-entity';
import { blockAt, type PalettedBlocks } from './paletted-blocks';

/** A box of blocks that is in no world, as a schematic holds. Its least corner is 0, 0, 0. It is plain data. */
export interface Build {
  size: Vec3;
  /** Whole state strings, with today's names. The first is `minecraft:air`. */
  palette: string[];
  /** By `buildSectionKey`, with places in `palette` for states. One that is all air is left out. */
  sections: Map<number, PalettedBlocks>;
  blockEntities: BlockEntity[];
}

export function buildSectionKey(sectionX: number, sectionY: number, sectionZ: number): number {
  return (sectionY * 4096 + sectionZ) * 4096 + sectionX;
}

export function buildSectionAt(key: number): Vec3 {
  return [key % 4096, Math.floor(key / 4096 / 4096), Math.floor(key / 4096) % 4096];
}

export function isInBuild({ size }: Build, position: Vec3): boolean {
  return position.every((at, axis) => at >= 0 && at < size[axis]);
}

/** The place in `palette` of a cell that is in the build. */
export function buildBlockAt({ sections }: Build, [x, y, z]: Vec3): number {
  const blocks = sections.get(buildSectionKey(x >> 4, y >> 4, z >> 4));
  return blocks ? blockAt(blocks, cellIndex(x, y, z)) : 0;
}
