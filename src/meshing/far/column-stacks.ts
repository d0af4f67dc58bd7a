// Far terrain from real blocks: edited columns, and Minecraft's.
import { FAR_KIND, FarKind } from '../../blocks/far-look';
import { KNOWN_STATE } from '../../blocks/state-tables';
import { STATES } from '../../blocks/states';
import { cellIndex } from '../../core/coordinates';
import { clamp } from '../../core/math';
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
  tallest: Stack;
}

class ColumnReader {
  private readonly top: number;

  constructor(
    private readonly column: Column,
    private readonly minY: number,
    private readonly width: number,
  ) {
    const isEmpty = (palette: number[]): boolean => palette.every((state) => FAR_KIND[state] === FarKind.nothing);
    this.top = minY + 16 * (column.sections.findLastIndex(({ palette }) => !isEmpty(palette)) + 1);
  }

  /** The height of a block column, or the bottom of the world for one that is topped by leaves. */
  builtHeight(x: number, z: number): number {
    for (let y = this.top - 1; y >= this.minY; y--) {
      const kind = FAR_KIND[this.stateAt(x, y, z)];
      if (kind === FarKind.solid) return y;
      if (kind === FarKind.leaves) break;
    }
    return this.minY;
  }

  /** The least height of all its block columns. */
  lowestGround(): number {
    let lowest = this.top;
    for (let place = 0; place < 256; place++) {
      let y = this.top;
      while (y > this.minY && FAR_KIND[this.stateAt(place & 15, y - 1, place >> 4)] !== FarKind.solid) y--;
      lowest = Math.min(lowest, y);
    }
    return lowest;
  }

  stackAt(x: number, z: number): Stack {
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
      const thickness = FAR_KIND[stack.runs.at(-1)?.state ?? state] === kind ? this.width : 0;
      // Drifts hide the dirt of the steps in snowy ground.
      addRun(
        stack,
        { top: y + 1, bottom: y, state: STATES[state].properties.snowy === 'true' ? cap : state, cap },
        thickness,
      );
      if (kind === FarKind.solid) depth++;
      if (depth < GROUND_BLOCKS + this.width && stack.runs.length < MAX_RUNS) continue;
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
    return Array.from({ length: TINT_KINDS }, (_, kind) => {
      const at = tintIndex(kind, x, z);
      return (tints[at] << 16) | (tints[at + 1] << 8) | tints[at + 2];
    });
  }
}

/** The column must lie in the tile or touch its edge. `minY` is the bottom of the world. */
export function patchesFrom(column: Column, tile: Tile, minY: number): Patch[] {
  const width = cellBlocks(tile.level);
  const reader = new ColumnReader(column, minY, width);
  const [west, north] = [
    column.x * 16 - tile.x * tileBlocks(tile.level),
    column.z * 16 - tile.z * tileBlocks(tile.level),
  ];
  const [insideX, insideZ] = [west, north].map((offset) => clamp(offset, 0, tileBlocks(tile.level) - 1));
  if (insideX !== west || insideZ !== north)
    return [{ cell: (insideZ >> tile.level) * TILE_CELLS + (insideX >> tile.level), besideY: reader.lowestGround() }];
  const span = Math.min(width, 16);
  const patches: Patch[] = [];
  for (let fromZ = 0; fromZ < 16; fromZ += span) {
    for (let fromX = 0; fromX < 16; fromX += span) {
      const [cellX, cellZ] = [(west + fromX) >> tile.level, (north + fromZ) >> tile.level];
      const [middleX, middleZ] = [(cellX + 0.5) * width - west, (cellZ + 0.5) * width - north];
      let tallest = { x: fromX, z: fromZ, height: -Infinity };
      for (let z = fromZ; z < fromZ + span; z++) {
        for (let x = fromX; x < fromX + span; x++) {
          const height = reader.builtHeight(x, z);
          if (height > tallest.height) tallest = { x, z, height };
        }
      }
      patches.push({
        cell: cellZ * TILE_CELLS + cellX,
        middle: (middleX | middleZ) & ~15 ? undefined : reader.stackAt(middleX, middleZ),
        tallest: reader.stackAt(tallest.x, tallest.z),
      });
    }
  }
  return patches;
}

export function applyPatches(stacks: Stacks, patches: Patch[], level: number): void {
  const topOf = (stack: Stack | null): number => stack?.runs[0]?.top ?? -Infinity;
  const replace = (cell: number, stack: Stack): void => {
    stacks[cell] = { ...stack, besideY: stacks[cell]?.besideY ?? stacks[cell]?.runs.at(-1)?.top };
  };
  const inside = patches.filter((patch) => 'tallest' in patch);
  for (const { cell, middle } of inside) if (middle) replace(cell, middle);
  for (const { cell, tallest } of inside) {
    const isTree = FAR_KIND[tallest.runs[0]?.state] === FarKind.leaves;
    if (!isTree && topOf(tallest) > topOf(stacks[cell]) + cellBlocks(level)) replace(cell, tallest);
  }
  for (const { cell, besideY } of patches.filter((patch) => 'besideY' in patch)) {
    const stack = stacks[cell];
    if (stack) stack.besideY = Math.min(stack.besideY ?? Infinity, besideY);
  }
}
