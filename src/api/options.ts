import type { Vec3 } from './common.js';
import type { PlayerOptions } from './player.js';
import type { PresetName, Settings } from './settings.js';

/** What `createGame` takes. */
export interface GameOptions {
  /** It is drawn at the size that CSS gives it. */
  canvas: HTMLCanvasElement;

  /** Any text, for Sunhewn's own terrain. */
  seed?: string;
  /** Of Sunhewn's own terrain. By default, `natural`. */
  terrain?: 'natural' | 'flat';
  /** A Minecraft world or schematic, or a `.sunhewn` file: its URL, or the file itself. */
  open?: string | URL | Blob;
  /** Of a Minecraft world. By default, its player's. */
  dimension?: string;

  /** Where the player's eye starts. By default, a good place is found. A saved world starts where it was left. */
  spawn?: Vec3;
  yaw?: number;
  pitch?: number;
  /** The time of day that a new world starts at, as `HH:MM`. */
  time?: string;

  /** With false there is no player and no controls, and `setCamera` says what is seen. */
  player?: PlayerOptions | false;
  /** With no `preset`, the best that this device draws smoothly is picked. `daylightCycle` is off by default. */
  settings?: Partial<Settings> & { preset?: PresetName };
  /** The URLs of Minecraft resource packs, the last on top. */
  resourcePacks?: string[];
  /** The URL of an OptiFine or Iris shader pack. */
  shaderPack?: string;

  /** Keeps the world in this browser, under this name. */
  save?: string;
  /** Aborting it destroys the game, even while it is still being created. */
  signal?: AbortSignal;
}
