import { stateFromText } from '../../../engine/blocks/foreign-states';
import { IS_OPAQUE } from '../../../engine/blocks/state-tables';
import { AIR } from '../../../engine/blocks/states';
import {
  type Bounds,
  boundsFrom,
  cellIndex,
  columnKey,
  SECTION_VOLUME,
  toSection,
  type Vec3,
} from '../../../core/coordinates';
import { FACE_NORMALS } from '../../../core/faces';
import { paintBiomes } from '../../../engine/world/biomes';
import type { BlockEntity } from '../../../engine/world/block-entity';
import { type Build, buildSectionAt, buildSectionKey, isInBuild, VOID_STATE } from '../../../engine/world/build';
import { byPlace, type Column, type VerticalRange } from '../../../engine/world/column';
import { biomeAt, type BiomeSection } from '../../../engine/world/column-extras';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import {
  blockAt,
  copyBlocks,
  type PalettedBlocks,
  setBlockAt,
  uniformBlocks,
} from '../../../engine/world/paletted-blocks';
import { type Section, unlitSection } from '../../../engine/world/section';

const PLAINS = 'minecraft:plains';

/** The blocks of one section. */
export interface SectionBox extends Bounds {
  /** It is solid, and so is all that is round it, so it has no faces. */
  isBuried: boolean;
}

/** Call `loadBlockSets` first. */
export function voidState(): number {
  return stateFromText(VOID_STATE);
}

export function byColumn<Item extends { position: Vec3 }>(items: Item[]): Map<number, Item[]> {
  const columns = new Map<number, Item[]>();
  for (const item of items) {
    const key = columnKey(toSection(item.position[0]), toSection(item.position[2]));
    if (!columns.get(key)?.push(item)) columns.set(key, [item]);
  }
  return columns;
}

/** A build with state ids for names, as it would stand in an empty world with its least corner at the origin. */
export class BuildColumns {
  private readonly blocks = new Map<number, PalettedBlocks>();
  private readonly blockEntities: Map<number, BlockEntity[]>;
  private entities: Map<number, MinecraftEntity[]> | undefined;
  /** Shared by all the columns that name no biome. */
  private readonly plains = paintBiomes(Array<string>(16).fill(PLAINS));

  /** `listEntities` is called when a column's entities are first asked for. */
  constructor(
    readonly build: Build,
    readonly range: VerticalRange,
    private readonly listEntities = () => build.entities,
  ) {
    const states = build.palette.map(stateFromText);
    for (const [key, { palette, indices }] of build.sections)
      this.blocks.set(key, { palette: palette.map((place) => states[place]), indices });
    this.blockEntities = byColumn(build.blockEntities);
  }

  sections(): Iterable<PalettedBlocks> {
    return this.blocks.values();
  }

  /** Each with its least corner. */
  placedSections(): [Vec3, PalettedBlocks][] {
    return [...this.blocks].map(([key, blocks]) => [buildSectionAt(key).map((at) => at * 16) as Vec3, blocks]);
  }

  /** Undefined where there is only air. It must not be changed. */
  section(x: number, y: number, z: number): PalettedBlocks | undefined {
    return this.covers(x, z) ? this.blocks.get(buildSectionKey(x, y, z)) : undefined;
  }

  blockAt(x: number, y: number, z: number): number {
    const section = isInBuild(this.build, [x, y, z]) && this.section(x >> 4, y >> 4, z >> 4);
    return section ? blockAt(section, cellIndex(x, y, z)) : AIR;
  }

  blockEntitiesIn(x: number, z: number): BlockEntity[] {
    return this.blockEntities.get(columnKey(x, z)) ?? [];
  }

  /** An unlit copy. */
  at(x: number, z: number): Column {
    const { build, range } = this;
    const sections: Section[] = [];
    for (let index = 0; index < range.sectionCount; index++)
      sections.push(unlitSection(this.trimmed(x, range.minSection + index, z)));
    const entitiesIn = (): MinecraftEntity[] =>
      (this.entities ??= byColumn(this.listEntities())).get(columnKey(x, z)) ?? [];
    const imported = {
      get entities() {
        return entitiesIn();
      },
      biomes: this.biomesIn(x, z),
      dataVersion: build.dataVersion,
    };
    // Most of what a build shows is its top.
    const nameAt = (_: unknown, sample: number): string =>
      biomeAt(imported, (sample & 3) * 4, build.size[1] - 1, (sample >> 2) * 4) || PLAINS;
    const colors = imported.biomes.size > 0 ? paintBiomes(Array.from({ length: 16 }, nameAt)) : this.plains;
    return { x, z, sections, ...colors, blockEntities: byPlace(this.blockEntitiesIn(x, z)), imported };
  }

  /** The least box round the blocks of each section. A schematic is often cut with much air to spare. */
  occupiedParts(): SectionBox[] {
    const isSolid = ([x, y, z]: number[]): boolean =>
      y < 0 || (this.section(x, y, z)?.palette.every((state) => IS_OPAQUE[state]) ?? false);
    const parts = this.placedSections().flatMap(([corner, blocks]) => {
      const box = occupiedBox(corner, blocks, [AIR, voidState()]);
      if (!box) return [];
      const isBuried = [[0, 0, 0], ...FACE_NORMALS].every((step) =>
        isSolid(corner.map((at, axis) => at / 16 + step[axis])),
      );
      return { ...box, isBuried };
    });
    return parts.length > 0 ? parts : [{ ...boundsFrom([0, 0, 0], this.build.size), isBuried: false }];
  }

  private covers(x: number, z: number): boolean {
    const [width, , depth] = this.build.size;
    return x >= 0 && z >= 0 && x * 16 < width && z * 16 < depth;
  }

  /** A copy of a section, with air for the void that it may hold past the build's sides. */
  private trimmed(x: number, y: number, z: number): PalettedBlocks {
    const stored = this.section(x, y, z);
    if (!stored) return uniformBlocks(AIR);
    const blocks = copyBlocks(stored);
    const [width, height, depth] = [x, y, z].map((at, axis) => this.build.size[axis] - at * 16);
    if (Math.min(width, height, depth) >= 16 || !blocks.palette.includes(voidState())) return blocks;
    for (let cell = 0; cell < SECTION_VOLUME; cell++)
      if ((cell & 15) >= width || cell >> 8 >= height || ((cell >> 4) & 15) >= depth) setBlockAt(blocks, cell, AIR);
    return blocks;
  }

  private biomesIn(x: number, z: number): Map<number, BiomeSection> {
    const { biomes, size } = this.build;
    const found = new Map<number, BiomeSection>();
    for (let y = 0; biomes && this.covers(x, z) && y * 16 < size[1]; y++) {
      const section = biomes.sections.get(buildSectionKey(x, y, z));
      if (section) found.set(y, { ...section, palette: section.palette.map((place) => biomes.palette[place]) });
    }
    return found;
  }
}

/** The box round the cells of a section that hold none of the `empty` states, or null if there are none. */
export function occupiedBox(corner: number[], blocks: PalettedBlocks, empty: number[]): Bounds | null {
  const layers = occupiedLayers(blocks, empty);
  const ends = (bitOf: (bits: number) => number): Vec3 =>
    layers.map((bits, axis) => corner[axis] + 31 - Math.clz32(bitOf(bits))) as Vec3;
  return layers[0] === 0 ? null : { low: ends((bits) => bits & -bits), high: ends((bits) => bits) };
}

/** Along each axis, a bit for each layer that has a block. */
function occupiedLayers({ palette, indices }: PalettedBlocks, empty: number[]): Vec3 {
  const isFilled = new Uint8Array(palette.map((state) => Number(!empty.includes(state))));
  if (!indices) return isFilled[0] ? [0xffff, 0xffff, 0xffff] : [0, 0, 0];
  const layers: Vec3 = [0, 0, 0];
  for (let row = 0; row < 256; row++) {
    const y = 1 << (row >> 4);
    const z = 1 << (row & 15);
    // Once a row's layers are known to have blocks, only the x that are still in doubt need a look.
    let doubtful = layers[1] & y && layers[2] & z ? ~layers[0] & 0xffff : 0xffff;
    let cells = 0;
    for (let x = 0; doubtful !== 0; x++, doubtful >>= 1) cells |= isFilled[indices[row * 16 + x]] << x;
    if (cells === 0) continue;
    layers[0] |= cells;
    layers[1] |= y;
    layers[2] |= z;
  }
  return layers;
}
