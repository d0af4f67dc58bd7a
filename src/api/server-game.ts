import type { BlockChange, BlockOptions } from './blocks.js';
import type { Json, Pose, Vec3, Weather } from './common.js';
import type { Entity, EntityOptions } from './entities.js';
import type { SunhewnError } from './errors.js';
import type { ColumnFloors } from './floors.js';
import type { Game } from './game.js';
import type { PlayerRole, Presence } from './server.js';
import type { SoundOptions, SoundRecipe } from './sounds.js';
import type { Generate } from './terrain.js';

/** What `createServer` takes. Give the pages the same `blocks`, `generate` and `heights`. */
export interface ServerOptions {
  /** The world's file, which is made if it is not there. With `:memory:`, nothing is kept. */
  file: string;
  /** The folder that holds your built page, to be served from the same port. */
  site?: string;
  /** By default, 7865. With 0, any that is free. */
  port?: number;
  /** The address to listen on. By default only this machine can join. With `0.0.0.0`, the whole network can. */
  listen?: string;
  /** Where players reach it, if that is through a proxy. The links start with it. */
  url?: string;

  /** Blocks of your own. Their textures are not read. */
  blocks?: BlockOptions[];
  /** Any text, for Sunhewn's own terrain. A file that was made from another is refused. */
  seed?: string;
  /** Of Sunhewn's own terrain. By default, `natural`. */
  terrain?: 'natural' | 'flat';
  /** The version of Sunhewn's own terrain. By default the latest, or the one that the file was built on. */
  generator?: 1 | 2;
  /** Terrain of your own. It is called for each column that an edit or your script touches. */
  generate?: Generate;
  /** The lowest and highest y of your own terrain. By default, -64 and 319. */
  heights?: [minY: number, maxY: number];
  /** Where the eye of a new player starts. Those who have been before start where they left. */
  spawn?: Vec3;
  /** The time of day that a new world starts at, as `HH:MM`. */
  time?: string;

  /** How many may be there at once, up to 1,000. By default, 256. */
  maxPlayers?: number;
  /** In seconds, up to 86,400. By default it is 0, and the time stands still. */
  dayLength?: number;
  /** Whether the weather changes by itself. By default, false. */
  weatherCycle?: boolean;
  /** Whether Sunhewn's own natural terrain has its wild creatures. By default it does. */
  creatures?: boolean;
}

/** Somebody who is in a server's world. It is the same object until they leave. Keep scores by its `player`. */
export interface ServerPlayer extends Readonly<Presence> {
  /** The middle of their feet, as their page last told it. It is null until their world shows. */
  readonly position: Vec3 | null;
  /** Degrees. At 0 they face south. */
  readonly yaw: number;
  /** They have left. The methods then do nothing. */
  readonly hasLeft: boolean;
  /** `position` is the eye's, and what is left out is kept. Their `position` follows once their page has moved them. */
  teleport(to: Partial<Pose>): void;
  /** Sends this player a message of your own, as {@link ServerGame.send} does. */
  send(name: string, data?: Json): void;
  /** Says something in the chat that only they see. */
  chat(text: string): void;
  /** Sends them away. They can follow their link again, unless it is `forGood`. */
  remove(options?: { reason?: string; forGood?: boolean }): Promise<void>;
}

/** The first three are clicks. `set` is a page's `setBlock`, `paste` is also its `setBlocks`, and `rollBack` is the owner's. */
export type EditKind = 'break' | 'place' | 'open' | 'set' | 'fill' | 'paste' | 'revert' | 'undo' | 'redo' | 'rollBack';

/** What a player has asked to change. What flows, falls or drops because of it is not included. */
export interface ProposedEdit {
  kind: EditKind;
  /** The least cell of the box round all that it may change. */
  low: Vec3;
  /** The greatest. */
  high: Vec3;
  /** Each state that it would put there. A `revert` lists none. */
  blocks: string[];
  /** Each cell of a click or a `set`. Any other kind lists none. */
  changes: BlockChange[];
}

/** What each of a server's handlers is given. */
export interface ServerEvents {
  /** Twenty times a second, whether or not anybody is there. */
  tick: { tick: number };
  /** A dropped connection counts as leaving, and its mending as joining. */
  playerJoin: ServerPlayer;
  playerLeave: ServerPlayer;
  /**
   * A player is about to change blocks, in any way. `preventDefault` refuses all of it: their page takes it back, and is
   * given the reason. A handler must decide at once, and one that throws refuses it too.
   */
  edit: ProposedEdit & {
    player: ServerPlayer;
    /** Refuses it. The reason is shown to the player as it is. */
    preventDefault(reason?: string): void;
  };
  /**
   * A block has changed, and that is on disk. It comes once for each cell, in order. `author` is the `player` of whoever
   * changed it, or 0 for your script. What flows or falls is put down to whoever last built there.
   */
  blockChange: BlockChange & { author: number };
  /** Blocks have changed in the column of 16 by 16 with this least corner. It costs far less than `blockChange`. */
  columnChange: { x: number; z: number };
  /** A player has said something to all. */
  chat: { player: ServerPlayer; text: string };
  /** A page has sent a message of your own. `player` is sure, but anybody with a link can send any `name` and `data`. */
  message: { player: ServerPlayer; name: string; data: Json };
  /** A handler, the generator or the disk has failed. With no handler for this, the error goes to the console. */
  error: SunhewnError;
}

/**
 * A world that is being hosted. What it shares with `Game` works as it does there, and a call that changes blocks or data
 * resolves once that is on disk. A bad argument throws, or rejects, and changes nothing.
 */
export interface ServerGame extends Pick<
  Game,
  | 'getBlock'
  | 'setBlock'
  | 'fill'
  | 'getBlocks'
  | 'setBlocks'
  | 'raycast'
  | 'world'
  | 'findGround'
  | 'findSpawn'
  | 'findLandmarks'
  | 'time'
  | 'setTime'
  | 'getData'
  | 'setData'
> {
  /** A link for each role. Each holds a secret, so keep them out of logs. A page gives its own to `createGame` as `server`. */
  readonly links: Record<PlayerRole, string>;
  /** Returns a function that takes the handler off. One that throws is reported, and the server goes on. */
  on<Name extends keyof ServerEvents>(event: Name, handler: (event: ServerEvents[Name]) => unknown): () => void;
  /** Those who are there now, in the order that they came. */
  players(): ServerPlayer[];

  /**
   * Every place to stand in the column that holds x, z. A column that nobody builds in must be made first, which gets about
   * 3 ms of each tick, and it gives null while 256 are waiting for that.
   */
  getFloors(x: number, z: number): Promise<ColumnFloors | null>;
  /**
   * Adds an entity, which all who are near see. A texture is a colour, a `data:` URL, or the `file:` URL of a PNG. One
   * moves by itself only where a player has the world loaded. A world may have 10,000.
   */
  spawn(options: EntityOptions): Promise<Entity>;
  /** All the world's entities but the players, oldest first. */
  entities(): Entity[];

  /** What the weather is, or is turning into. */
  weather(): Weather;
  /** The change takes `seconds`, up to an hour. By default it is made at once. */
  setWeather(weather: Weather, seconds?: number): void;
  /**
   * Plays a recipe, or a recording whose URL counts from the page, to all who are in range. It resolves to whether
   * anybody was.
   */
  playSound(sound: SoundRecipe | string, options?: SoundOptions): Promise<boolean>;
  /** Says something in everybody's chat, in up to 500 characters. */
  chat(text: string): void;
  /**
   * Sends every page a message of your own, for its `message` event. The name may have 64 characters, and the data
   * 16,384 as JSON. A page whose connection has dropped misses it, so send what it must know at `playerJoin`.
   */
  send(name: string, data?: Json): void;

  /** Finishes the calls that have been made, tells the players, and lets go of the port and the file. */
  close(): Promise<void>;
}
