// Far terrain from real blocks: edited columns, and Minecraft's.
import { FAR_KIND, FarKind } from '../../blocks/far-look';
import { KNOWN_STATE } from '../../blocks/state-tables';
import { STATES } from '../../blocks/states';
import { cellIndex } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import { type Column, TINT_KINDS, tintIndex } from '../../world/column';
import { addRun, type Stack, type Stacks } from '../../world/far-stack';
import { cellBlocks, type Tile, TILE_CELLS, tileBlocks } from '../../world/far-tiles';
import { blockAt } from '../../world/paletted-blocks';

/** Under this much solid ground, caves and rocks no longer matter. */
const GROUND_BLOCKS = 12;
const MAX_RUNS = 8;

export type Patch = CellPatch | EdgePatch;

/** From a column just outside a tile: how far down the wall of a cell on its edge must reach. */
interface EdgePatch {
  cell: number;
  besideY: number;
}

/** What a column offers to one cell of a tile. */
interface CellPatch {
  cell: number;
  /** From the cell's middle, if that lies in the column. It replaces what the cell holds. */
  middle?: Stack;
  /** The tallest thing that is not a tree. It replaces what it stands well above, so that no tower is missed. */
  tallest?: Stack;
}

const topOf = (stack?: Stack | null): number => stack?.runs[0]?.top ?? -Infinity;

/** What a column gives to tiles. It finds its heights once, for any number of them. */
export class ColumnReader {
  private readonly top: number;
  /** By `z * 16 + x`: the y of the highest solid block, or the bottom of the world where leaves are over it. */
  private readonly builtHeights = Array<number>(256);
  /** The least height of all its block columns. */
  private readonly lowestGround: number;

  /** `minY` is the bottom of the world. */
  constructor(
    private readonly column: Column,
    private readonly minY: number,
  ) {
    const isEmpty = (palette: number[]): boolean => palette.every((state) => FAR_KIND[state] === FarKind.nothing);
    this.top = minY + 16 * (column.sections.findLastIndex(({ palette }) => !isEmpty(palette)) + 1);
    let lowest = this.top;
    for (let place = 0; place < 256; place++) {
      let y = this.top - 1;
      let isUnderLeaves = false;
      for (; y >= minY; y--) {
        const kind = FAR_KIND[this.stateAt(place & 15, y, place >> 4)];
        if (kind === FarKind.solid) break;
        isUnderLeaves ||= kind === FarKind.leaves;
      }
      this.builtHeights[place] = isUnderLeaves ? minY : Math.max(y, minY);
      lowest = Math.min(lowest, y + 1);
    }
    this.lowestGround = lowest;
  }

  /** The column must lie in the tile or touch its edge. */
  patchesFor(tile: Tile): Patch[] {
    const { level } = tile;
    const width = cellBlocks(level);
    const [west, north] = [
      this.column.x * 16 - tile.x * tileBlocks(level),
      this.column.z * 16 - tile.z * tileBlocks(level),
    ];
    const [insideX, insideZ] = [west, north].map((offset) => clamp(offset, 0, tileBlocks(level) - 1));
    if (insideX !== west || insideZ !== north)
      return [{ cell: (insideZ >> level) * TILE_CELLS + (insideX >> level), besideY: this.lowestGround }];
    const span = Math.min(width, 16);
    const patches: Patch[] = [];
    for (let fromZ = 0; fromZ < 16; fromZ += span) {
      for (let fromX = 0; fromX < 16; fromX += span) {
        const [cellX, cellZ] = [(west + fromX) >> level, (north + fromZ) >> level];
        const [middleX, middleZ] = [(cellX + 0.5) * width - west, (cellZ + 0.5) * width - north];
        const middle = (middleX | middleZ) & ~15 ? undefined : this.stackAt(middleX, middleZ, width);
        const tallest = this.tallestIn(fromX, fromZ, span);
        const standsOut = this.builtHeights[tallest] >= topOf(middle) + width;
        patches.push({
          cell: cellZ * TILE_CELLS + cellX,
          middle,
          tallest: standsOut ? this.stackAt(tallest & 15, tallest >> 4, width) : undefined,
        });
      }
    }
    return patches;
  }

  /** Its place in `builtHeights`. */
  private tallestIn(fromX: number, fromZ: number, span: number): number {
    const heights = this.builtHeights;
    let tallest = fromZ * 16 + fromX;
    for (let z = fromZ; z < fromZ + span; z++)
      for (let x = fromX; x < fromX + span; x++) if (heights[z * 16 + x] > heights[tallest]) tallest = z * 16 + x;
    return tallest;
  }

  private stackAt(x: number, z: number, width: number): Stack {
    const stack: Stack = { runs: [], waterY: null, tints: this.tintsAt(x, z) };
    let depth = 0;
    for (let y = this.top - 1; y >= this.minY; y--) {
      const state = this.stateAt(x, y, z);
      const kind = FAR_KIND[state];
      if (kind === FarKind.water) stack.waterY ??= y;
      if (kind !== FarKind.solid && kind !== FarKind.leaves) {
        depth = 0;
        continue;
      }
      const above = y + 1 < this.top ? this.stateAt(x, y + 1, z) : state;
      const cap = FAR_KIND[above] === FarKind.cover ? above : state;
      // The ground under a tree is not a part of it.
      const thickness = FAR_KIND[stack.runs.at(-1)?.state ?? state] === kind ? width : 0;
      // Drifts hide the dirt of the steps in snowy ground.
      addRun(
        stack,
        { top: y + 1, bottom: y, state: STATES[state].properties.snowy === 'true' ? cap : state, cap },
        thickness,
      );
      if (kind === FarKind.solid) depth++;
      if (depth < GROUND_BLOCKS + width && stack.runs.length < MAX_RUNS) continue;
      stack.runs[stack.runs.length - 1].bottom = this.underside(x, z);
      break;
    }
    return stack;
  }

  /** The bottom of the world, or of an island in the air. */
  private underside(x: number, z: number): number {
    let y = this.minY;
    while (FAR_KIND[this.stateAt(x, y, z)] === FarKind.nothing) y++;
    return y;
  }

  private stateAt(x: number, y: number, z: number): number {
    return KNOWN_STATE[blockAt(this.column.sections[(y - this.minY) >> 4], cellIndex(x, y, z))];
  }

  private tintsAt(x: number, z: number): number[] {
    const { tints } = this.column;
    const colors: number[] = [];
    for (let kind = 0; kind < TINT_KINDS; kind++) {
      const at = tintIndex(kind, x, z);
      colors.push((tints[at] << 16) | (tints[at + 1] << 8) | tints[at + 2]);
    }
    return colors;
  }
}

export function applyPatches(stacks: Stacks, patches: Patch[], level: number): void {
  const replace = (cell: number, stack: Stack): void => {
    stacks[cell] = { ...stack, besideY: stacks[cell]?.besideY ?? stacks[cell]?.runs.at(-1)?.top };
  };
  const inside = patches.filter((patch): patch is CellPatch => !('besideY' in patch));
  for (const { cell, middle } of inside) if (middle) replace(cell, middle);
  for (const { cell, tallest } of inside) {
    if (!tallest || FAR_KIND[tallest.runs[0]?.state] === FarKind.leaves) continue;
    if (topOf(tallest) > topOf(stacks[cell]) + cellBlocks(level)) replace(cell, tallest);
  }
  for (const { cell, besideY } of patches.filter((patch) => 'besideY' in patch)) {
    const stack = stacks[cell];
    if (stack) stack.besideY = Math.min(stack.besideY ?? Infinity, besideY);
  }
}
