// A falling block leaves its cell and becomes an entity in one step, and lands in one. So a world's blocks and its
// entities, saved together between any two ticks, hold it exactly once.
import { BAKED_STATES } from '../blocks/baked-states';
import { stateFromText, stateToText } from '../blocks/foreign-states';
import { AIR, STATES } from '../blocks/states';
import { columnKey, columnOfKey, type Vec3 } from '../../core/coordinates';
import { Face } from '../../core/faces';
import { memoize } from '../../core/memoize';
import { blockModelName, blockNamedBy, createEntity, type Entity } from '../entities/entity';
import type { LiveEntity } from '../entities/entity-world';
import { TICKS_PER_SECOND } from '../physics/player-motion';
import type { FallingBlock } from '../world/activity';
import { blockToward } from './neighbours';
import type { ChangeBlock, RuleWorld } from './rule-world';
import { isFullCube } from './solidity';

/** How many blocks move in a tick. More wait their turn. */
export const MAX_FALLING_BLOCKS = 1024;
const GRAVITY = 0.04;
const DRAG = 0.98;

function isReplaceable(state: number): boolean {
  return STATES[state]?.block.replaceable === true;
}

export function isUndermined(world: RuleWorld, cell: Vec3): boolean {
  return cell[1] > world.minY && isReplaceable(blockToward(world, cell, Face.down));
}

function toEntity({ position: [x, y, z], speed, state }: FallingBlock): Entity {
  return createEntity({
    kind: 'minecraft:falling_block',
    model: blockModelName(stateToText(state)),
    position: [x + 0.5, y, z + 0.5],
    velocity: [0, 0 - speed * TICKS_PER_SECOND, 0],
    isFallingBlock: true,
    saved: true,
    gravity: true,
    collides: true,
  });
}

export function toFallingBlock({ position: [x, y, z], velocity, model }: Entity): FallingBlock {
  const state = stateFromText(blockNamedBy(model) ?? model);
  return { position: [Math.floor(x), y, Math.floor(z)], speed: 0 - velocity[1] / TICKS_PER_SECOND, state };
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

/** Sand and gravel in the air. They are entities, which these rules move in place of the physics. */
export class FallingBlocks {
  /** Those that wait in inactive columns do not count, or they could hold up all the rest. */
  private movingCount = 0;

  constructor(
    private readonly world: RuleWorld,
    private readonly change: ChangeBlock,
  ) {}

  get isEmpty(): boolean {
    return this.world.entities.fallingBlocks.size === 0;
  }

  get hasRoom(): boolean {
    return this.movingCount < MAX_FALLING_BLOCKS;
  }

  release(cell: Vec3): void {
    const state = this.world.getBlock(...cell);
    // Undo notes what is in the air at a write, so it must not be there yet.
    this.change(cell, AIR);
    this.add([{ position: cell, speed: 0, state }]);
    this.movingCount++;
  }

  /** They move in the order that they fell, so the lower of a stack lands first. */
  tick(): void {
    const { world } = this;
    const isActive = memoize((column: number) => world.isActive(...columnOfKey(column)));
    this.movingCount = 0;
    for (const entity of world.entities.fallingBlocks)
      if (entity.gravity && isActive(entity.column) && this.movingCount++ < MAX_FALLING_BLOCKS) this.fall(entity);
  }

  blocksIn(columnX: number, columnZ: number): FallingBlock[] {
    return this.entitiesIn(columnX, columnZ).map(toFallingBlock);
  }

  add(blocks: readonly FallingBlock[]): void {
    for (const block of blocks) this.world.entities.add(toEntity(block));
  }

  removeIn(columnX: number, columnZ: number): void {
    for (const entity of this.entitiesIn(columnX, columnZ)) this.world.entities.remove(entity);
  }

  private entitiesIn(columnX: number, columnZ: number): LiveEntity[] {
    return [...this.world.entities.inColumn(columnKey(columnX, columnZ))].filter((entity) => entity.isFallingBlock);
  }

  private fall(entity: LiveEntity): void {
    const { world } = this;
    const { position, speed, state } = toFallingBlock(entity);
    const distance = speed + GRAVITY;
    const rest = restingCell(world, position, position[1] - distance);
    if (!rest) {
      entity.position[1] -= distance;
      entity.velocity[1] = -distance * DRAG * TICKS_PER_SECOND;
      return world.entities.markChanged(entity);
    }
    // On a torch or a slab there is no cell for it.
    const fits = rest[1] <= world.maxY && isReplaceable(world.getBlock(...rest));
    // Undo notes what is in the air at a write, so it must still be there.
    if (fits) this.change(rest, state);
    world.entities.remove(entity);
    world.onEvent({ kind: fits ? 'landed' : 'broke', position: rest, state });
  }
}
