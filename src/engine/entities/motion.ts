// How entities move by themselves. They fall, slide and drift as the player does.
import { Fluid } from '../blocks/definition';
import { columnOfKey, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { clamp } from '../../core/math';
import { memoize } from '../../core/memoize';
import { type Bounds, boundsAround } from '../physics/collision';
import { currentAround, immersion } from '../physics/fluids';
import { moveBody } from '../physics/move-body';
import {
  AIR_DRAG,
  DEFAULT_MOVEMENT,
  FALL_DRAG,
  LAVA,
  slipperinessUnder,
  STANDSTILL,
  TICKS_PER_SECOND,
  WATER,
} from '../physics/player-motion';
import type { BlockSource, World } from '../world/world';
import { type Entity, isSpawned, MAX_BODY_SIZE, VOID_DEPTH } from './entity';
import type { EntityWorld, LiveEntity } from './entity-world';

/** The share of its height that a floating body has under the surface. */
const DRAUGHT = 0.5;
/** How many times as hard as a fluid lets things sink it lifts one that floats, when that is wholly under. */
const BUOYANCY = 4;
/** In blocks a second. Without it a floating body would never quite rest, and would be sent and saved for ever. */
const LEAST_BOBBING_SPEED = 0.002;
/** A box with no width or height would overlap nothing, and so pass through everything. */
const MIN_BODY_SIZE = 0.01;

/** One tick of the entities that scripts have spawned. One waits until its column and the eight round it are loaded. */
export function moveEntities(
  entities: EntityWorld,
  world: World,
  isLoadedAround: (columnX: number, columnZ: number) => boolean,
): void {
  const isActive = memoize((column: number) => isLoadedAround(...columnOfKey(column)));
  for (const entity of entities.byId.values()) {
    const movesItself = entity.gravity || entity.velocity.some(Boolean);
    if (!isSpawned(entity) || !movesItself || !isActive(entity.column)) continue;
    if (move(entity, world)) entities.markChanged(entity);
    if (entity.position[1] < world.minY - VOID_DEPTH && entity.velocity[1] < 0) entities.remove(entity);
  }
}

function bodyOf({ position, size, scale }: Entity): Bounds {
  const [width, height] = size.map((length) => clamp(length * scale, MIN_BODY_SIZE, MAX_BODY_SIZE));
  return boundsAround(position, width, height);
}

/** Returns whether anything about it changed. Within a tick, speeds are blocks a tick. */
function move(entity: LiveEntity, world: BlockSource): boolean {
  const { position, velocity, onGround, fluid } = entity;
  const body = bodyOf(entity);
  const wanted = velocity.map((speed) => speed / TICKS_PER_SECOND) as Vec3;
  // Pressing on the ground is how a body finds that it is still there, and what lets it step up.
  const presses = entity.gravity && onGround && wanted[1] === 0;
  if (presses) wanted[1] = -STANDSTILL;
  const moved = entity.collides ? moveBody(world, body, wanted) : wanted;
  entity.onGround = wanted[1] < 0 && moved[1] !== wanted[1];
  // Rounded, or a body would come to rest a hair's breadth inside the block that stopped it.
  const rest = (value: number, axis: number): number => (moved[axis] === wanted[axis] ? value : roundOff(value));
  entity.position = position.map((at, axis) => clamp(rest(at + moved[axis], axis), -WORLD_LIMIT, WORLD_LIMIT)) as Vec3;
  entity.velocity = velocity.map((speed, axis) => (moved[axis] === wanted[axis] ? speed : 0)) as Vec3;

  const wet = immersion(world, body);
  entity.fluid = wet.fluid;
  if (entity.gravity) applyForces(entity, world, body, wet.depth);
  const isStopped = moved[0] !== wanted[0] || moved[2] !== wanted[2];
  if (isStopped && entity.gravity && entity.onGround && entity.jumpSpeed > 0) entity.velocity[1] = entity.jumpSpeed;
  if (entity.drivenTicks > 0) entity.drivenTicks--;
  return (
    entity.onGround !== onGround ||
    entity.fluid !== fluid ||
    position.some((at, axis) => at !== entity.position[axis] || velocity[axis] !== entity.velocity[axis])
  );
}

function roundOff(length: number): number {
  return Math.round(length * 1e7) / 1e7;
}

function applyForces(entity: LiveEntity, world: BlockSource, body: Bounds, depth: number): void {
  const { velocity, onGround, fluid } = entity;
  let drag = onGround ? slipperinessUnder(world, entity.position) * AIR_DRAG : FALL_DRAG;
  let [east, south] = [0, 0];
  if (fluid === Fluid.none) velocity[1] = (velocity[1] - DEFAULT_MOVEMENT.gravity * TICKS_PER_SECOND) * FALL_DRAG;
  else {
    const medium = fluid === Fluid.water ? WATER : LAVA;
    const submerged = Math.min(depth / (body[4] - body[1]), 1);
    const lift = entity.floats ? (submerged / DRAUGHT - 1) * BUOYANCY : -1;
    velocity[1] = velocity[1] * medium.drag + lift * medium.gravity * TICKS_PER_SECOND;
    if (Math.abs(velocity[1]) < LEAST_BOBBING_SPEED) velocity[1] = 0;
    [east, south] = currentAround(world, body, fluid).map((flow) => flow * medium.push * TICKS_PER_SECOND);
    drag = medium.drag;
  }
  if (onGround) velocity[1] = Math.max(velocity[1], 0);
  if (entity.drivenTicks > 0) return;
  const slowed = (speed: number): number => (Math.abs(speed) < STANDSTILL * TICKS_PER_SECOND ? 0 : speed * drag);
  velocity[0] = slowed(velocity[0]) + east;
  velocity[2] = slowed(velocity[2]) + south;
}
