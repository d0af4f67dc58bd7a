import { SECTION_VOLUME } from '../../../core/coordinates';
import { AIR } from '../../../engine/blocks/states';
import {
  BYTE_PALETTE_SIZE,
  packBlocks,
  type PalettedBlocks,
  uniformBlocks,
} from '../../../engine/world/paletted-blocks';
import { type Section, unlitSection } from '../../../engine/world/section';
import { packedIndices, packedPalette, packSection, states } from './column-kernel';
import { RANGE, WORLD_HEIGHT } from './levels';
import { BLOCK } from './palette';

/** The step in `ColumnBlocks.states` from a block to the one above. */
export const LAYER_CELLS = 256;

/** A run of blocks in one block column. Both ends are included. */
export interface Span {
  x: number;
  z: number;
  bottom: number;
  top: number;
}

function packed(section: number): PalettedBlocks {
  const size = packSection(section);
  if (size > BYTE_PALETTE_SIZE) return packBlocks(states, section * SECTION_VOLUME);
  const palette: number[] = [];
  for (let place = 0; place < size; place++) palette.push(packedPalette[place]);
  return { palette, indices: size > 1 ? packedIndices.slice() : null };
}

/** The blocks of the column being built, addressed by world coordinates. All share one array, so a column starts with `reset`. */
export class ColumnBlocks {
  readonly states = states;
  west = 0;
  north = 0;
  /** Everything above this y is air. Whoever writes `states` directly keeps it true. */
  top = 0;
  /** Blocks outside these heights are thrown away, so a step may leave them out. */
  readonly wanted = { bottom: 0, top: WORLD_HEIGHT - 1 };

  reset(west: number, north: number, { minSection, sectionCount } = RANGE): void {
    this.wanted.bottom = minSection * 16;
    this.wanted.top = (minSection + sectionCount) * 16 - 1;
    this.states.fill(AIR);
    this.west = west;
    this.north = north;
    this.top = 0;
  }

  contains(x: number, z: number): boolean {
    return (((x - this.west) | (z - this.north)) & ~15) === 0;
  }

  indexOf(x: number, y: number, z: number): number {
    return (y << 8) | ((z - this.north) << 4) | (x - this.west);
  }

  get(x: number, y: number, z: number): number {
    return this.states[this.indexOf(x, y, z)];
  }

  set(x: number, y: number, z: number, state: number): void {
    this.states[this.indexOf(x, y, z)] = state;
    if (y > this.top) this.top = y;
  }

  /** Fills whole layers. Both ends are included. */
  fillLayers(fromY: number, toY: number, state: number): void {
    this.states.fill(state, fromY * LAYER_CELLS, (toY + 1) * LAYER_CELLS);
    if (toY > this.top) this.top = toY;
  }

  toSections(): Section[] {
    const { wanted } = this;
    const sections: Section[] = [];
    for (let index = 0; index < RANGE.sectionCount; index++) {
      const isAir = index * 16 > Math.min(this.top, wanted.top);
      sections.push(
        unlitSection(
          index * 16 < wanted.bottom ? uniformBlocks(BLOCK.stone) : isAir ? uniformBlocks(AIR) : packed(index),
        ),
      );
    }
    return sections;
  }
}
