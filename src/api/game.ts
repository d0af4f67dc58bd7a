import type { Ambient } from './ambient.js';
import type { BlockHit, BlockVolume } from './blocks.js';
import type { Build, ExportedSchematic, TaskOptions } from './building.js';
import type { CameraOptions, DetachedCamera } from './camera.js';
import type { Json, Pose, Ground, Vec3, Weather } from './common.js';
import type { Effect } from './effects.js';
import type { Entity, EntityOptions } from './entities.js';
import type { GameEvents, OtherPlayer } from './events.js';
import type { Film, FilmOptions } from './film.js';
import type { ColumnFloors } from './floors.js';
import type { HotbarState, PlayerOptions, PlayerState } from './player.js';
import type { ScreenshotOptions } from './pictures.js';
import type { ServerLink } from './server.js';
import type { Settings } from './settings.js';
import type { Sound, SoundOptions } from './sounds.js';
import type { Stats } from './stats.js';
import type { Findings, Landmark, LandmarkKind, MapOptions, MapPicture, WorldInfo } from './world.js';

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
  fill(from: Vec3, to: Vec3, state: string, task?: TaskOptions): Promise<number>;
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

  /** Takes back the last edit, whether the player's or a script's. Resolves to whether there was one. */
  undo(task?: TaskOptions): Promise<boolean>;
  /** Makes the last edit that was undone again. Resolves to whether there was one. */
  redo(task?: TaskOptions): Promise<boolean>;
  /**
   * Puts a box back as its terrain or its file has it. Entities and biomes may change where no block does. A box, here
   * and in `copy` and `exportSchematic`, may be 1,000 blocks by 1,000, and as high as the world.
   */
  revert(from: Vec3, to: Vec3, task?: TaskOptions): Promise<{ blockCount: number; hasChanged: boolean }>;
  /** Copies the box between two corners, both included, to be turned and pasted. */
  copy(from: Vec3, to: Vec3, task?: TaskOptions): Promise<Build>;
  /** Reads any of Minecraft's schematic files, or the files of a folder that holds one, to be turned and pasted. */
  readSchematic(file: Blob | File[], task?: TaskOptions): Promise<Build>;
  /** Writes a box as a `.schem`. `version` is a Minecraft release such as `1.20.1`, and by default the world's own. */
  exportSchematic(from: Vec3, to: Vec3, options?: TaskOptions & { version?: string }): Promise<ExportedSchematic>;
  /** Draws a golden outline round the box between two cells, for one frame. Call it in a `frame` handler. */
  outlineBox(from: Vec3, to: Vec3): void;

  /** Its heights, its sky, and what it is made from. */
  world(): WorldInfo;
  /** What cannot be shown of a Minecraft file, in as much of it as has been read. */
  findings(): Findings;
  /** Where feet would stand or swim, on the highest thing that is no tree. It may be a few blocks aside. */
  findGround(x: number, z: number): Promise<Vec3>;
  /**
   * Every place to stand in the column that holds x, z, or null while that is not loaded. It loads nothing, and waits for
   * no edit. The `columnChange` event tells when to ask again.
   */
  getFloors(x: number, z: number): Promise<ColumnFloors | null>;
  /** Where a new player starts, unless `spawn` says otherwise. */
  findSpawn(): Promise<Pose>;
  /** A place near x, z that has a biome of Sunhewn's own terrain, such as `desert`, or null if none is near. */
  findBiome(biome: string, x: number, z: number): Promise<{ x: number; z: number } | null>;
  /**
   * The landmarks within `radius` blocks of x, z, nearest first. The radius may be up to 4,096. Only Sunhewn's own
   * terrain has any, from generator 2 on.
   */
  findLandmarks(x: number, z: number, radius: number, kinds?: LandmarkKind[]): Promise<Landmark[]>;
  /** Those within `radius` that the eye is in, or whose top the land does not hide from it, in any direction. */
  landmarksInSight(eye: Vec3, radius: number): Promise<Landmark[]>;
  /**
   * Use it with `for await`. Sunhewn's own terrain comes as one picture, without edits. A Minecraft world is read from
   * the middle outward, and its picture comes again each time that more is known. Leave the loop to stop.
   */
  drawMap(area: MapOptions): AsyncIterable<MapPicture>;

  /**
   * Adds an entity, and resolves once its model has loaded and it is in the world. A world may have 10,000.
   * In a shared world everybody sees it, and a visitor's is refused.
   */
  spawn(options: EntityOptions): Promise<Entity>;
  /**
   * The entities where the world is loaded, which is up to three chunks past the view distance. They come oldest first, and
   * include those that were saved at an earlier visit and other players, but not your own player.
   */
  entities(): Entity[];

  /** Where the player is, and what they stand on. */
  player(): PlayerState;
  /**
   * The block under the crosshair, at once. `reach` may be up to 32 blocks, and is by default the player's. With
   * `solidOnly`, it looks past whatever can be walked through.
   */
  target(options?: { reach?: number; solidOnly?: boolean }): BlockHit | null;
  /** For drawing one. `configurePlayer` changes it, and the `hotbar` event tells when it has changed. */
  hotbar(): HotbarState;
  /**
   * What is left out is kept. With `flying: 'ifInAir'`, the player flies unless there is ground underfoot. It resolves
   * once the ground there has loaded.
   */
  teleport(to: Partial<Pose> & { flying?: boolean | 'ifInAir' }): Promise<void>;
  /** The player's, in blocks a second. */
  velocity(): Vec3;
  /** Sets the player's, in blocks a second. */
  setVelocity(velocity: Vec3): void;
  /** What is left out is kept. */
  configurePlayer(options: PlayerOptions): void;
  /** Where the world is seen from: the player's eye, a place behind it, or a camera that has been set or detached. */
  camera(): Pose;
  /** Looks from there, until it is given null. What is left out is kept. */
  setCamera(pose: Partial<Pose> | null): void;
  /** Leaves the player behind, for a camera that orbits, flies or slices the world open. `player()` then gives its pose. */
  detachCamera(options?: CameraOptions): Promise<DetachedCamera>;
  /** The other players, near or far. A world that is played alone has none. */
  players(): OtherPlayer[];
  /** The server, if this world was joined by a link, and otherwise null. */
  server(): ServerLink | null;

  /** The time of day, as `HH:MM`. */
  time(): string;
  /** As `HH:MM`. In a joined world, this and `setWeather` change it for everybody, and throw `forbidden` for a visitor. */
  setTime(time: string): void;
  /** What the weather is, or is turning into. */
  weather(): Weather;
  /** The change takes `seconds`, up to an hour. By default it is made at once, and the ground is wet or dry to match. */
  setWeather(weather: Weather, seconds?: number): void;
  /** Stands a schematic on other ground, and keeps all that has been built. Any other world refuses it. */
  setGround(ground: Ground): Promise<void>;
  /** Every setting, as it has been chosen or as the preset has it. */
  settings(): Settings;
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
  /**
   * Plays a sound as the game's own are played: at the player's volume, muffled under water and echoing in caves. It
   * resolves to whether the sound began. None does out of range, while 16 others play, before the player has taken the
   * controls, or in an embedded view.
   */
  playSound(sound: Sound, options?: SoundOptions): Promise<boolean>;
  /**
   * Adds particles or sounds that belong to places, and resolves to a function that removes them. A game may have 16.
   * If one of its functions throws, it is removed, and the `error` event tells why.
   */
  addAmbient(ambient: Ambient): Promise<() => void>;

  /** What `setData` last stored under that key, or undefined. */
  getData(key: string): Json | undefined;
  /**
   * Keeps a value of your own with the world, and resolves once it is saved. Undefined removes it. In a joined world it is this player's
   * own, and stays in this browser.
   */
  setData(key: string, value: Json | undefined): Promise<void>;

  /** What the last frame drew, and the memory that the terrain holds. */
  stats(): Stats;
  /**
   * A PNG, without the hand or any of the page. With no options it is the canvas's picture at this moment, so a canvas
   * that is not laid out is refused. With any, it waits until everything in view has loaded, and is drawn with smooth
   * edges. Meanwhile the page goes on, but the game's time stops, and the canvas keeps its last frame.
   */
  screenshot(options?: ScreenshotOptions): Promise<Blob>;
  /**
   * A turntable or a camera path, to preview and to record. It starts from the detached camera and has its look or,
   * without one, from what is in view. An embedded view makes no films.
   */
  planFilm(options?: FilmOptions): Promise<Film>;
  /** Saves what is left to save, and frees the workers, the listeners and the GPU. */
  destroy(): void;
}
