import type { BlockChange, BlockHit } from './blocks.js';
import type { CameraState } from './camera.js';
import type { Json, Vec3 } from './common.js';
import type { Entity } from './entities.js';
import type { SunhewnError } from './errors.js';
import type { HotbarState } from './player.js';
import type { ChatMessage, ServerState } from './server.js';
import type { Findings } from './world.js';
import type { PlayerColor } from './server.js';

/** An event that a handler can refuse. */
export interface Preventable {
  /** Stops what would happen next. */
  preventDefault(): void;
}

/** Somebody else who is in the same world. */
export interface OtherPlayer {
  /** Nobody else who is there has it. It lasts until they leave. */
  id: number;
  name: string;
  color: PlayerColor;
  /** The middle of their feet. */
  position: Vec3;
}

/** What each event's handlers are given. */
export interface GameEvents {
  /** Twenty times a second, after the player has moved. */
  tick: { tick: number };
  /** Before each frame is drawn. */
  frame: { seconds: number; deltaSeconds: number };
  /**
   * The player pressed a button at what is under the crosshair, within reach. On a touch screen a hold is `left` and a
   * tap is `right`. Of `block` and `entity`, only the nearer is given. A click on an entity breaks and places nothing.
   */
  click: Preventable & { button: 'left' | 'right' | 'middle'; block: BlockHit | null; entity: Entity | null };
  /** The player is about to break, place or open a block. */
  edit: Preventable & { changes: BlockChange[] };
  /**
   * A block has changed, whether by the player, a script, undo, or the world's own rules. It comes once for each cell,
   * in order. The cells of a huge fill are told over many frames.
   */
  blockChange: BlockChange;
  /** Blocks may have changed in the column of 16 by 16 with this least corner. It costs far less than `blockChange`. */
  columnChange: { x: number; z: number };
  /** The player has pressed one of your own `buttons`, or has released it. */
  button: { name: string; isDown: boolean };
  /** The player has taken the controls, or has let go of them. */
  controls: { isPlaying: boolean };
  /** Another slot or another block has been chosen. */
  hotbar: HotbarState;
  /** A camera has been detached, or its state has changed. With null, it has been released. */
  camera: CameraState | null;
  /** More of a Minecraft file has been read, and it holds more that cannot be shown. */
  findings: Findings;
  /** Another player has come into the world, or has left it. */
  playerJoin: OtherPlayer;
  playerLeave: OtherPlayer;
  /** Somebody in a joined world has said something. This player's own lines come too. */
  chat: ChatMessage;
  /** The server's script has sent a message of your own. Those that came while the game was starting come once it has. */
  message: { name: string; data: Json };
  /** Something in `server().state()` has changed. */
  server: ServerState;
  /**
   * A handler, a generator or the save has failed, or a server has refused a click or ended the visit. With no handler for this, the
   * error goes to the console.
   */
  error: SunhewnError;
}
