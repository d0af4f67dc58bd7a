import { stateFromText } from '../../blocks/foreign-states';
import { AIR } from '../../blocks/states';
import { type Bounds, boundsAround, boundsFrom, columnKey, type Vec3 } from '../../core/coordinates';
import { paintBiomes } from '../../formats/biome-table';
import type { BlockEntity } from '../../world/block-entity';
import { type Build, buildSectionAt, buildSectionKey } from '../../world/build';
import { byPlace, type Column, type VerticalRange } from '../../world/column';
import { type PalettedBlocks, uniformBlocks } from '../../world/paletted-blocks';
import { unlitSection } from '../../world/section';

const PLAINS = paintBiomes(Array<string>(16).fill('minecraft:plains'));

/** A build with state ids for names, as it would stand in an empty world with its least corner at the origin. */
export class BuildColumns {
  private readonly blocks = new Map<number, PalettedBlocks>();
  private readonly entities = new Map<number, BlockEntity[]>();

  constructor(
    readonly build: Build,
    readonly range: VerticalRange,
  ) {
    const states = build.palette.map(stateFromText);
    for (const [key, { palette, indices }] of build.sections)
      this.blocks.set(key, { palette: palette.map((place) => states[place]), indices });
    for (const entity of build.blockEntities) {
      const key = columnKey(entity.position[0] >> 4, entity.position[2] >> 4);
      if (!this.entities.get(key)?.push(entity)) this.entities.set(key, [entity]);
    }
  }

  sections(): Iterable<PalettedBlocks> {
    return this.blocks.values();
  }

  /** Undefined where there is only air. It must not be changed. */
  section(x: number, y: number, z: number): PalettedBlocks | undefined {
    const [width, , depth] = this.build.size;
    const isInside = x >= 0 && z >= 0 && x * 16 < width && z * 16 < depth;
    return isInside ? this.blocks.get(buildSectionKey(x, y, z)) : undefined;
  }

  entitiesIn(x: number, z: number): BlockEntity[] {
    return this.entities.get(columnKey(x, z)) ?? [];
  }

  /** An unlit copy. */
  at(x: number, z: number): Column {
    const sections = Array.from({ length: this.range.sectionCount }, (_, index) => {
      const { palette, indices } = this.section(x, this.range.minSection + index, z) ?? uniformBlocks(AIR);
      return unlitSection({ palette: [...palette], indices: indices?.slice() ?? null });
    });
    return { x, z, sections, ...PLAINS, blockEntities: byPlace(this.entitiesIn(x, z)) };
  }

  /** The least box round the blocks of each column. A schematic is often cut with much air to spare. */
  occupiedParts(): Bounds[] {
    const parts = new Map<number, Bounds>();
    for (const [key, blocks] of this.blocks) {
      const section = buildSectionAt(key);
      const layers = occupiedLayers(blocks);
      if (layers[0] === 0) continue;
      const ends = (bitOf: (bits: number) => number): Vec3 =>
        layers.map((bits, axis) => section[axis] * 16 + 31 - Math.clz32(bitOf(bits))) as Vec3;
      const box = { low: ends((bits) => bits & -bits), high: ends((bits) => bits) };
      const place = columnKey(section[0], section[2]);
      parts.set(place, boundsAround([box, parts.get(place) ?? box]));
    }
    return parts.size > 0 ? [...parts.values()] : [boundsFrom([0, 0, 0], this.build.size)];
  }
}

/** Along each axis, a bit for each layer that has a block. */
function occupiedLayers({ palette, indices }: PalettedBlocks): Vec3 {
  if (!indices) return palette[0] === AIR ? [0, 0, 0] : [0xffff, 0xffff, 0xffff];
  const layers: Vec3 = [0, 0, 0];
  for (let row = 0; row < 256; row++) {
    let cells = 0;
    for (let x = 0; x < 16; x++) if (palette[indices[row * 16 + x]] !== AIR) cells |= 1 << x;
    if (cells === 0) continue;
    layers[0] |= cells;
    layers[1] |= 1 << (row >> 4);
    layers[2] |= 1 << (row & 15);
  }
  return layers;
}
