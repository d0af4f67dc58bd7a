// Minecraft's movement. Lengths are blocks and speeds are blocks a tick.
import { Fluid } from '../blocks/definition';
import { STATES } from '../blocks/states';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { clamp, RADIANS_PER_DEGREE } from '../../core/math';
import { type BlockSource, UNLOADED } from '../world/world';
import { canHoldOn, isOnLadder, solidTo } from './climbing';
import { type Bounds, boundsAround, isObstructed, shifted } from './collision';
import { currentAround, immersion, WADING_DEPTH } from './fluids';
import { holdAtEdges, moveBody } from './move-body';

export const TICKS_PER_SECOND = 20;
export const EYE_HEIGHT = 1.62;
export const SNEAKING_EYE_HEIGHT = 1.27;
const WIDTH = 0.6;
const HEIGHT = 1.8;
const SNEAKING_HEIGHT = 1.5;

export const FALL_DRAG = 0.98;
export const AIR_DRAG = 0.91;
const SPRINT_JUMP_BOOST = 0.2;
const DEFAULT_SLIPPERINESS = 0.6;
const INPUT_STRENGTH = 0.98;
const SNEAK_FACTOR = 0.3;
const FLY_SPRINT_FACTOR = 2;
const FLY_CLIMB = 0.15;
const FLY_CLIMB_DRAG = 0.6;
const SWIM_ACCELERATION = 0.02;
const SWIM_CLIMB = 0.04;
const SWIM_SPRINT_DRAG = 0.9;
const CLIMB_OUT_SPEED = 0.3;
export const WATER = { drag: 0.8, gravity: 0.005, push: 0.014 };
export const LAVA = { drag: 0.5, gravity: 0.02, push: 0.0023 };
const LADDER_CLIMB_SPEED = 0.2;
/** The fastest that one slides down a ladder, or across it. */
const LADDER_SLIDE_SPEED = 0.15;
export const STANDSTILL = 0.003;

/** The constants that a game may change. */
export interface Movement {
  gravity: number;
  jumpSpeed: number;
  groundAcceleration: number;
  /** As a share of that on the ground. */
  airControl: number;
  sprintFactor: number;
  flyAcceleration: number;
}

export const DEFAULT_MOVEMENT: Movement = {
  gravity: 0.08,
  jumpSpeed: 0.42,
  groundAcceleration: 0.1,
  airControl: 0.2,
  sprintFactor: 1.3,
  flyAcceleration: 0.05,
};

/** The accelerations at which drag holds a walk and a flight to one block a tick. */
export const WALK_ACCELERATION_PER_SPEED = (1 - DEFAULT_SLIPPERINESS * AIR_DRAG) / INPUT_STRENGTH;
export const FLY_ACCELERATION_PER_SPEED = (1 - AIR_DRAG) / INPUT_STRENGTH;

export interface PlayerBody {
  movement: Movement;
  /** The centre of the soles. */
  feet: Vec3;
  velocity: Vec3;
  onGround: boolean;
  flying: boolean;
  sneaking: boolean;
  sprinting: boolean;
}

export interface MoveIntent {
  /** Each from −1 to 1. */
  forward: number;
  right: number;
  yaw: number;
  jump: boolean;
  sneak: boolean;
  sprint: boolean;
}

export function createBody(feet: Vec3, movement = DEFAULT_MOVEMENT): PlayerBody {
  return { movement, feet, velocity: [0, 0, 0], onGround: false, flying: false, sneaking: false, sprinting: false };
}

export function playerSize(isSneaking: boolean): [width: number, height: number] {
  return [WIDTH, isSneaking ? SNEAKING_HEIGHT : HEIGHT];
}

export function bodyBounds(body: PlayerBody): Bounds {
  return boundsAround(body.feet, ...playerSize(body.sneaking));
}

export function tickPlayer(world: BlockSource, body: PlayerBody, intent: MoveIntent): void {
  if (world.getBlock(Math.floor(body.feet[0]), Math.floor(body.feet[1]), Math.floor(body.feet[2])) === UNLOADED) return;

  const cannotRise = body.sneaking && isObstructed(solidTo(world, body), boundsAround(body.feet, WIDTH, HEIGHT));
  body.sneaking = !body.flying && (intent.sneak || cannotRise);
  body.sprinting = (body.sprinting || intent.sprint) && intent.forward > 0 && !body.sneaking;
  body.velocity = body.velocity.map((speed) => (Math.abs(speed) < STANDSTILL ? 0 : speed)) as Vec3;

  const { fluid, depth } = immersion(world, bodyBounds(body));
  if (body.flying) fly(world, body, intent);
  else if (fluid === Fluid.none) walk(world, body, intent);
  else swim(world, body, intent, fluid, depth);
}

function walk(world: BlockSource, body: PlayerBody, intent: MoveIntent): void {
  const { gravity, groundAcceleration, airControl, sprintFactor } = body.movement;
  const slipperiness = body.onGround ? slipperinessUnder(world, body.feet) : 1;
  if (intent.jump && body.onGround) {
    body.velocity[1] = body.movement.jumpSpeed;
    if (body.sprinting) push(body, intent.yaw, SPRINT_JUMP_BOOST, 0);
  }
  const grip = groundAcceleration * (body.onGround ? (DEFAULT_SLIPPERINESS / slipperiness) ** 3 : airControl);
  accelerate(body, intent, grip * (body.sprinting ? sprintFactor : 1));
  if (isOnLadder(world, body.feet)) gripLadder(body.velocity, body.sneaking && canHoldOn(world, body.feet));
  const blocked = move(world, body);
  if ((blocked || intent.jump) && isOnLadder(world, body.feet)) body.velocity[1] = LADDER_CLIMB_SPEED;
  body.velocity[1] -= gravity;
  drag(body, slipperiness * AIR_DRAG, FALL_DRAG);
}

function gripLadder(velocity: Vec3, holdsOn: boolean): void {
  for (const axis of [0, 2]) velocity[axis] = clamp(velocity[axis], -LADDER_SLIDE_SPEED, LADDER_SLIDE_SPEED);
  velocity[1] = Math.max(velocity[1], holdsOn ? 0 : -LADDER_SLIDE_SPEED);
}

function fly(world: BlockSource, body: PlayerBody, intent: MoveIntent): void {
  body.velocity[1] += (Number(intent.jump) - Number(intent.sneak)) * FLY_CLIMB;
  accelerate(body, intent, body.movement.flyAcceleration * (body.sprinting ? FLY_SPRINT_FACTOR : 1));
  move(world, body);
  drag(body, AIR_DRAG, FLY_CLIMB_DRAG);
  if (body.onGround) body.flying = false;
}

function swim(world: BlockSource, body: PlayerBody, intent: MoveIntent, fluid: number, depth: number): void {
  const medium = fluid === Fluid.water ? WATER : LAVA;
  if (intent.jump && body.onGround && depth <= WADING_DEPTH) body.velocity[1] = body.movement.jumpSpeed;
  else body.velocity[1] += (Number(intent.jump) - Number(intent.sneak)) * SWIM_CLIMB;
  accelerate(body, intent, SWIM_ACCELERATION);
  const [east, south] = currentAround(world, bodyBounds(body), fluid);
  body.velocity[0] += east * medium.push;
  body.velocity[2] += south * medium.push;
  const [wantedX, , wantedZ] = body.velocity;
  const blocked = move(world, body);
  if (blocked && isOnLadder(world, body.feet)) body.velocity[1] = LADDER_CLIMB_SPEED;
  drag(body, body.sprinting && medium === WATER ? SWIM_SPRINT_DRAG : medium.drag, medium.drag);
  body.velocity[1] -= medium.gravity;

  const overTheBank = shifted(bodyBounds(body), wantedX, 1, wantedZ);
  if (blocked && !isObstructed(world, overTheBank)) body.velocity[1] = CLIMB_OUT_SPEED;
}

export function slipperinessUnder(world: BlockSource, [x, y, z]: Vec3): number {
  const state = world.getBlock(Math.floor(x), Math.floor(y - 0.5), Math.floor(z));
  return STATES[state]?.block.slipperiness ?? DEFAULT_SLIPPERINESS;
}

function accelerate(body: PlayerBody, { forward, right, yaw }: MoveIntent, acceleration: number): void {
  const strength = INPUT_STRENGTH * (body.sneaking ? SNEAK_FACTOR : 1);
  const scale = (acceleration * strength) / Math.max(1, Math.hypot(forward, right) * strength);
  push(body, yaw, forward * scale, right * scale);
}

function push({ velocity }: PlayerBody, yaw: number, forward: number, right: number): void {
  const [sin, cos] = [Math.sin(yaw * RADIANS_PER_DEGREE), Math.cos(yaw * RADIANS_PER_DEGREE)];
  velocity[0] -= sin * forward + cos * right;
  velocity[2] += cos * forward - sin * right;
}

function drag({ velocity }: PlayerBody, horizontal: number, vertical: number): void {
  velocity[0] *= horizontal;
  velocity[1] *= vertical;
  velocity[2] *= horizontal;
}

/** Moves by the velocity, and returns whether a wall was in the way. */
function move(world: BlockSource, body: PlayerBody): boolean {
  const { velocity } = body;
  const bounds = bodyBounds(body);
  const solid = solidTo(world, body);
  const wanted = body.sneaking && body.onGround && velocity[1] <= 0 ? holdAtEdges(solid, bounds, velocity) : velocity;
  const moved = moveBody(solid, bounds, wanted);
  const [stoppedX, stoppedY, stoppedZ] = moved.map((distance, axis) => distance !== wanted[axis]);
  // A sprint survives brushing along a wall, but not running into one.
  if (Math.hypot(moved[0], moved[2]) < Math.hypot(wanted[0], wanted[2]) / 2) body.sprinting = false;
  body.onGround = stoppedY && wanted[1] < 0;
  body.feet = body.feet.map((position, axis) => clamp(position + moved[axis], -WORLD_LIMIT, WORLD_LIMIT)) as Vec3;
  body.velocity = [stoppedX ? 0 : velocity[0], stoppedY ? 0 : velocity[1], stoppedZ ? 0 : velocity[2]];
  return stoppedX || stoppedZ;
}
