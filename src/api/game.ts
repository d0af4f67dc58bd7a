import type { BlockHit, BlockVolume } from './blocks.js';
import type { Json, Pose, Vec3 } from './common.js';
import type { Effect } from './effects.js';
import type { Entity, EntityOptions } from './entities.js';
import type { GameEvents, OtherPlayer } from './events.js';
import type { PlayerOptions, PlayerState } from './player.js';
import type { Stats } from './stats.js';

/** A running game. A bad argument throws, or rejects, and changes nothing. */
export interface Game {
  /** Returns a function that takes the handler off. One that throws is reported, and the game goes on. */
  on<Name extends keyof GameEvents>(event: Name, handler: (event: GameEvents[Name]) => unknown): () => void;
  /** Resolves once everything in view is loaded, lit, meshed and drawn. */
  settled(): Promise<void>;

  /** Gives a state such as `minecraft:oak_log[axis=y]`, loading its column if need be. */
  getBlock(x: number, y: number, z: number): Promise<string>;
  /** `minecraft:` and any of the properties may be left out. It resolves once the block is set and lit. */
  setBlock(x: number, y: number, z: number, state: string): Promise<void>;
  /**
   * Fills the box between two corners, both included, and resolves to how many cells changed. A box, here and in
   * `getBlocks` and `setBlocks`, may have 8,000,000 cells and cross 10,000 columns of 16 by 16.
   */
  fill(from: Vec3, to: Vec3, state: string): Promise<number>;
  /** Reads the box between two corners, both included. */
  getBlocks(from: Vec3, to: Vec3): Promise<BlockVolume & { palette: string[] }>;
  /** Writes a box with its least corner at `at`, each state exactly as given. Resolves to how many cells changed. */
  setBlocks(at: Vec3, blocks: BlockVolume): Promise<number>;
  /**
   * The first block whose outline a ray meets within `reach`, which may be up to 1,024 blocks. Fluids let it through.
   * `direction` may have any length. Columns on the way are loaded if need be.
   */
  raycast(origin: Vec3, direction: Vec3, reach: number): Promise<BlockHit | null>;
  /** Each level is from 0 to 15. */
  getLight(x: number, y: number, z: number): Promise<{ sky: number; r: number; g: number; b: number }>;

  /** Adds an entity, and resolves once its model has loaded and it is in the world. A world may have 10,000. */
  spawn(options: EntityOptions): Promise<Entity>;
  /**
   * The entities where the world is loaded, which is up to three chunks past the view distance. They come oldest first, and
   * include those that were saved at an earlier visit and other players, but not your own player.
   */
  entities(): Entity[];

  /** Where the player is, and what they stand on. */
  player(): PlayerState;
  /** What is left out is kept. It resolves once the ground there has loaded. */
  teleport(to: Partial<Pose> & { flying?: boolean }): Promise<void>;
  /** The player's, in blocks a second. */
  velocity(): Vec3;
  /** Sets the player's, in blocks a second. */
  setVelocity(velocity: Vec3): void;
  /** What is left out is kept. */
  configurePlayer(options: PlayerOptions): void;
  /** Looks from there, until it is given null. What is left out is kept. */
  setCamera(pose: Partial<Pose> | null): void;
  /** The other players, near or far. A world that is played alone has none. */
  players(): OtherPlayer[];

  /** As `HH:MM`. */
  setTime(time: string): void;
  /** Changes a setting or, with the key `preset`, all that a preset sets. */
  set(key: string, value: string | number | boolean): void;
  /** Draws by these Minecraft resource packs, the last on top, and by no others. Resolves to their warnings. */
  useResourcePacks(urls: string[]): Promise<string[]>;
  /** Draws by an OptiFine or Iris shader pack or, given null, as Sunhewn does. Resolves to its warnings. */
  useShaderPack(url: string | null, options?: Record<string, string>): Promise<string[]>;
  /**
   * Adds a pass over the finished picture, after any that are there, and returns a function that removes it. A shader
   * that does not compile throws `invalid-definition`, with the line of the mistake.
   */
  addEffect(effect: Effect): () => void;

  /** What `setData` last stored under that key, or undefined. */
  getData(key: string): Json | undefined;
  /** Keeps a value of your own with the world, and resolves once it is saved. Undefined removes it. */
  setData(key: string, value: Json | undefined): Promise<void>;

  /** What the last frame drew, and the memory that the terrain holds. */
  stats(): Stats;
  /** A PNG, without any of the page. */
  screenshot(): Promise<Blob>;
  /** Saves what is left to save, and frees the workers, the listeners and the GPU. */
  destroy(): void;
}
