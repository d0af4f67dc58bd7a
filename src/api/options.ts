import type { BlockOptions, BlockSetName } from './blocks.js';
import type { Ground, Vec3, Weather } from './common.js';
import type { ButtonOptions, PlayerOptions } from './player.js';
import type { PlayerColor } from './server.js';
import type { PresetName, Settings } from './settings.js';
import type { Generate } from './terrain.js';

/** What `createGame` takes. */
export interface GameOptions {
  /** It is drawn at the size that CSS gives it. */
  canvas: HTMLCanvasElement;

  /** Blocks of your own. Unless `player.hotbar` says otherwise, the hotbar starts with the first nine. */
  blocks?: BlockOptions[];
  /**
   * Which of Sunhewn's block sets the game may name blocks from: `[]` for none. They are fetched before it starts. By
   * default any of Minecraft's names works, and its set is fetched when it is first used.
   */
  blockSets?: BlockSetName[];

  /** Any text, for Sunhewn's own terrain. */
  seed?: string;
  /** Of Sunhewn's own terrain. By default, `natural`. */
  terrain?: 'natural' | 'flat';
  /**
   * The version of Sunhewn's own terrain. By default the latest, or the one that the `save` was built on. Name it if
   * your game depends on what lies where.
   */
  generator?: 1 | 2;
  /** Terrain of your own. It is called on the page, between frames, for each column that comes into view. */
  generate?: Generate;
  /** In place of `generate`: starts a worker that calls `serveTerrain` from `sunhewn/worker`. Up to four are started. */
  terrainWorker?: () => Worker;
  /** The lowest and highest y of your own terrain, each rounded outward to a whole 16 blocks. By default, -64 and 319. */
  heights?: [minY: number, maxY: number];
  /** In your own terrain, the y that haze lies on, with the clouds above. By default, the lowest surface near the start. */
  seaLevel?: number;
  /** A Minecraft world or schematic, or a `.sunhewn` file: its URL, or the file itself. */
  open?: string | URL | Blob;
  /** Of a Minecraft world. By default, its player's. */
  dimension?: string;
  /** What a schematic stands on. By default, `studio`, or what it was saved on. Any other world refuses it. */
  ground?: Ground;

  /** Where the player's eye starts. By default, a good place is found. A saved world starts where it was left. */
  spawn?: Vec3;
  yaw?: number;
  pitch?: number;
  /** The time of day that a new world starts at, as `HH:MM`. */
  time?: string;
  /** The weather that a new world starts with. By default, `clear`. */
  weather?: Weather;

  /** With false there is no player and no controls, and `setCamera` says what is seen. */
  player?: PlayerOptions | false;
  /** Buttons of your own, by name. The `button` event tells of them while the player has the controls. */
  buttons?: Record<string, ButtonOptions>;
  /** With no `preset`, the best that this device draws smoothly is picked. `daylightCycle` and `weatherCycle` are off by default. */
  settings?: Partial<Settings> & { preset?: PresetName };
  /** The URLs of Minecraft resource packs, the last on top. */
  resourcePacks?: string[];
  /** The URL of an OptiFine or Iris shader pack. */
  shaderPack?: string;

  /**
   * Joins a shared world, by a link that its server has given. The server has the world, its save, its time and its weather, so the
   * options for those are refused. If it hosts terrain or blocks of your own, give the same here.
   */
  server?: string | URL;
  /** With `server`: what others call this player, in up to 24 characters. Each name is a player of its own in this browser. */
  name?: string;
  /** With `server`. By default, the server picks one. */
  color?: PlayerColor;

  /** Keeps the world in this browser, under this name. */
  save?: string;
  /** Aborting it destroys the game, even while it is still being created. */
  signal?: AbortSignal;
}
