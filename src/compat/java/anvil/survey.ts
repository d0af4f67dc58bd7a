import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { Fluid } from '../../../engine/blocks/definition';
import { knownStateFromText } from '../../../engine/blocks/foreign-states';
import { FLUID } from '../../../engine/blocks/state-tables';
import { cellIndex, columnKey, type Vec3 } from '../../../core/coordinates';
import { isFullCube } from '../../../engine/rules/solidity';
import { blockAt, type PalettedBlocks } from '../../../engine/world/paletted-blocks';
import type { Dimension } from '../contents';
import { unlessDamaged } from '../../../io/faults';
import { AIR_STATE } from '../state-text';

/** What a cell is to someone who is looking for a place to stand. */
export const Matter = { open: 0, cube: 1, shaped: 2, leaves: 3, water: 4, lava: 5, unknown: 6 } as const;

function matterOf(text: string): number {
  // A barrier is no floor to look at, and often roofs a whole map.
  if (text === AIR_STATE || text.startsWith('minecraft:barrier')) return Matter.open;
  const state = knownStateFromText(text);
  if (text.includes('_leaves')) return Matter.leaves;
  if (isFullCube(state)) return Matter.cube;
  // Carpets and thin snow are walked over.
  if (BAKED_STATES[state].collision.some((box) => box[4] > 0.2)) return Matter.shaped;
  return FLUID[state] === Fluid.none ? Matter.open : FLUID[state] === Fluid.water ? Matter.water : Matter.lava;
}

/** The few columns that have been looked at. Call `loadBlockSets` first. */
export class Survey {
  readonly bottom: number;
  readonly top: number;
  private readonly columns = new Map<number, PalettedBlocks[] | null>();

  constructor(private readonly dimension: Dimension) {
    this.bottom = dimension.range.minSection * 16;
    this.top = this.bottom + dimension.range.sectionCount * 16 - 1;
  }

  /** `missing` also stands for unfinished and damaged. */
  async load(x: number, z: number): Promise<'missing' | 'empty' | 'filled'> {
    const key = columnKey(x, z);
    if (!this.columns.has(key)) {
      const column = await unlessDamaged(this.dimension.readColumn(x, z));
      this.columns.set(
        key,
        column?.sections.map(({ palette, indices }) => ({ palette: palette.map(matterOf), indices })) ?? null,
      );
    }
    const sections = this.columns.get(key);
    if (!sections) return 'missing';
    return sections.some(({ palette }) => palette.some((matter) => matter !== Matter.open)) ? 'filled' : 'empty';
  }

  async loadAround([x, , z]: Vec3): Promise<void> {
    const steps = [-1, 0, 1];
    await Promise.all(steps.flatMap((stepX) => steps.map((stepZ) => this.load((x >> 4) + stepX, (z >> 4) + stepZ))));
  }

  at(x: number, y: number, z: number): number {
    const sections = this.columns.get(columnKey(x >> 4, z >> 4));
    if (!sections) return Matter.unknown;
    return y < this.bottom || y > this.top
      ? Matter.open
      : blockAt(sections[(y - this.bottom) >> 4], cellIndex(x, y, z));
  }

  /** How many open cells lie in a line from one, up to `limit`. */
  clearance([x, y, z]: Vec3, [stepX, stepY, stepZ]: Vec3, limit: number): number {
    let count = 0;
    while (count < limit && this.at(x + stepX * count, y + stepY * count, z + stepZ * count) === Matter.open) count++;
    return count;
  }
}
