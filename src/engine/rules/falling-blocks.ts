// A falling block leaves its cell and joins its column's list in one step, and lands in one. So a column's blocks and
// its list, saved together between any two ticks, hold it exactly once.
import { BAKED_STATES } from '../blocks/baked-states';
import { AIR, STATES } from '../blocks/states';
import { columnKey, type Vec3 } from '../../core/coordinates';
import { Face } from '../../core/faces';
import type { FallingBlock } from '../world/activity';
import { blockToward } from './neighbours';
import type { ChangeBlock, RuleWorld } from './rule-world';
import { isFullCube } from './solidity';

/** How many blocks move in a tick. More wait their turn. */
export const MAX_FALLING_BLOCKS = 1024;
const GRAVITY = 0.04;
const DRAG = 0.98;

interface ColumnFalls {
  x: number;
  z: number;
  /** In the order that they fell, so the lower of a stack lands first. */
  blocks: FallingBlock[];
}

function isReplaceable(state: number): boolean {
  return STATES[state]?.block.replaceable === true;
}

export function isUndermined(world: RuleWorld, cell: Vec3): boolean {
  return cell[1] > world.minY && isReplaceable(blockToward(world, cell, Face.down));
}

function copyOf({ position, speed, state }: FallingBlock): FallingBlock {
  return { position: [...position], speed, state };
}

/** The cell in which a block that falls from `y` to `lowest` comes to rest, if it meets anything. */
function restingCell(world: RuleWorld, [x, y, z]: Vec3, lowest: number): Vec3 | null {
  // A fence reaches into the cell above it, so the search goes one lower.
  for (let level = Math.floor(y); level >= Math.floor(lowest) - 1; level--) {
    const height = BAKED_STATES[world.getBlock(x, level, z)].collision.reduce((top, box) => Math.max(top, box[4]), 0);
    if (height === 0 || level + height < lowest) continue;
    let rest = Math.floor(level + height);
    // Blocks may have been set round it as it fell.
    while (isFullCube(world.getBlock(x, rest, z))) rest++;
    return [x, rest, z];
  }
  return lowest <= world.minY ? [x, world.minY, z] : null;
}

/** Sand and gravel in the air. */
export class FallingBlocks {
  private readonly columns = new Map<number, ColumnFalls>();
  /** Those that wait in inactive columns do not count, or they could hold up all the rest. */
  private movingCount = 0;

  constructor(
    private readonly world: RuleWorld,
    private readonly change: ChangeBlock,
  ) {}

  get isEmpty(): boolean {
    return this.columns.size === 0;
  }

  get hasRoom(): boolean {
    return this.movingCount < MAX_FALLING_BLOCKS;
  }

  *all(): Iterable<FallingBlock> {
    for (const { blocks } of this.columns.values()) yield* blocks;
  }

  release(cell: Vec3): void {
    const state = this.world.getBlock(...cell);
    // Undo notes what is in the air at a write, so it must not be there yet.
    this.change(cell, AIR);
    this.restore([{ position: cell, speed: 0, state }]);
    this.movingCount++;
    this.world.onActivityChanged(cell[0] >> 4, cell[2] >> 4);
  }

  tick(): void {
    this.movingCount = 0;
    for (const [key, column] of this.columns) {
      if (!this.world.isActive(column.x, column.z)) continue;
      const count = column.blocks.length;
      column.blocks = column.blocks.filter((block) => this.movingCount++ >= MAX_FALLING_BLOCKS || this.fall(block));
      if (column.blocks.length === 0) this.columns.delete(key);
      if (column.blocks.length < count) this.world.onActivityChanged(column.x, column.z);
    }
  }

  blocksIn(columnX: number, columnZ: number): FallingBlock[] {
    return this.columns.get(columnKey(columnX, columnZ))?.blocks.map(copyOf) ?? [];
  }

  restore(blocks: readonly FallingBlock[]): void {
    for (const block of blocks) {
      const [x, z] = [block.position[0] >> 4, block.position[2] >> 4];
      const column = this.columns.get(columnKey(x, z)) ?? { x, z, blocks: [] };
      this.columns.set(columnKey(x, z), column);
      column.blocks.push(copyOf(block));
    }
  }

  forget(columnX: number, columnZ: number): void {
    this.columns.delete(columnKey(columnX, columnZ));
  }

  /** Returns whether it is still in the air. */
  private fall(block: FallingBlock): boolean {
    const { world } = this;
    const { position, state } = block;
    const distance = block.speed + GRAVITY;
    const rest = restingCell(world, position, position[1] - distance);
    if (!rest) {
      block.position = [position[0], position[1] - distance, position[2]];
      block.speed = distance * DRAG;
      return true;
    }
    // On a torch or a slab there is no cell for it.
    const fits = rest[1] <= world.maxY && isReplaceable(world.getBlock(...rest));
    if (fits) this.change(rest, state);
    world.onEvent({ kind: fits ? 'landed' : 'broke', position: rest, state });
    return false;
  }
}
