import type { Json, Vec3 } from './common.js';
import type { EntityModel } from './models.js';

/** What can be changed while an entity lives. */
export interface EntityState {
  /** The middle of its feet. */
  position: Vec3;
  /** Degrees, as the player's. At 0 it faces south. */
  yaw: number;
  /** Degrees that its model's part named `head` is turned to its right, on top of any animation. It is not saved. */
  headYaw: number;
  /** Degrees that the same part is tilted down. It is not saved. */
  pitch: number;
  /** Of its model and its size, from 0 to 100. By default, 1. */
  scale: number;
  /**
   * Blocks a second. Without `gravity` it keeps its speed. With it, it slides to a halt on the ground, so set the
   * velocity in every tick to make it walk.
   */
  velocity: Vec3;
  /** It falls, and fluids slow it and carry it along. By default, false. */
  gravity: boolean;
  /** Blocks stop it, and it steps up onto slabs and stairs. By default they do if it has `gravity`. */
  collides: boolean;
  /** With `gravity`, it rises to the surface of a fluid. By default it sinks. */
  floats: boolean;
  /**
   * With `gravity`, it jumps at this speed when it walks into a block. 8.4 clears one block, and 10 a fence. By default
   * it is 0, and the block stops it.
   */
  jumpSpeed: number;
  /** The name of one of its model's animations, or null for none. */
  animation: string | null;
  /** Your own, saved with it: up to 16,384 characters as JSON. Reading it gives a copy, so change it with `set`. */
  data: Json;
}

/** What `spawn` takes. */
export interface EntityOptions extends Partial<EntityState> {
  model: EntityModel;
  position: Vec3;
  /** Your own name for its sort, by which to find it in `entities()`. */
  kind?: string;
  /** Its width and height, for collision and clicks. By default, its model's. Clicks pass through `[0, 0]`. */
  size?: [width: number, height: number];
  /** It is kept in the world's save, and is there again at the next visit. By default, false. */
  saved?: boolean;
}

/**
 * Something that moves apart from the grid of blocks. It moves by itself only where the world is loaded, which is round
 * the player, and elsewhere waits as it is, as all do while the page is hidden. One that falls 64 blocks below the
 * world is removed.
 */
export interface Entity extends Readonly<EntityState> {
  /** No other living entity has it. A saved entity keeps its own from visit to visit. */
  readonly id: number;
  /** Sand or gravel in the air is a `minecraft:falling_block`. Another player is a `minecraft:player`, which `set` and `remove` leave alone. */
  readonly kind: string;
  readonly onGround: boolean;
  /** What it stands or swims in. This is known only of an entity that has `gravity` or a velocity. */
  readonly fluid: 'water' | 'lava' | null;
  /** It has been removed, or has fallen out of the world. `set` then does nothing. */
  readonly removed: boolean;
  /**
   * What is left out stays as it is. A position, angle or scale that a `tick` handler sets is reached smoothly by the
   * next tick, unless it is over 8 blocks away. One that a `frame` handler sets shows in that frame.
   */
  set(changes: Partial<EntityState>): void;
  /** Takes it out of the world. */
  remove(): void;
}
