import type { TaskOptions } from './building.js';
import type { Json, Vec3 } from './common.js';

/** A link's secret gives one. A `visitor` walks and chats, a `builder` also changes the world, and the `owner` also keeps order. */
export type PlayerRole = 'visitor' | 'builder' | 'owner';

/** Of a player's clothes. */
export type PlayerColor = 'red' | 'orange' | 'yellow' | 'green' | 'teal' | 'blue' | 'purple' | 'pink';

/** Somebody who is there now. One player may be there twice, from two tabs. */
export interface Presence {
  /** Of this visit. It changes when they rejoin. */
  id: number;
  /** Of the player, at every visit. The owner's tools take this. */
  player: number;
  /** Nobody else who is there has it. */
  name: string;
  color: PlayerColor;
  role: PlayerRole;
}

/** Why a connection will not be made again. */
export interface ServerEnding {
  /** `secret`: the link has been replaced. `release`: the server now runs another version of Sunhewn. */
  reason: 'secret' | 'removed' | 'release' | 'other';
  /** A sentence for the player. */
  message: string;
  /** Whether loading the page again may get back in. */
  reloadHelps: boolean;
  /** How many edits the server had not acknowledged. It may not have them. */
  lostEdits: number;
}

/** How a joined world stands. The `server` event tells when it has changed. */
export interface ServerState {
  /** While `rejoining`, the player can walk and build on, and their edits are sent afterward. */
  connection: 'joined' | 'rejoining' | 'ended';
  /** Null until it has ended. */
  ending: ServerEnding | null;
  /** Edits that the server does not yet have on disk. Warn before leaving while there are any. */
  unacknowledgedEdits: number;
  /** Why the server is refusing edits, such as a full disk, or null. */
  storageProblem: string | null;
  worldName: string;
  me: Presence;
  /** Everybody who is there, `me` too, in the order that they came. While not joined, it is only `me`. */
  present: Presence[];
}

/** A line of chat. Show it as text, never as HTML. */
export interface ChatMessage {
  /** Null if it is the server's. */
  from: Pick<Presence, 'name' | 'color'> | null;
  text: string;
}

/** One change to a cell. */
export interface BlockHistoryEntry {
  /** 0, with an empty name, for the server's own script. */
  player: number;
  name: string;
  /** Milliseconds before now, since two machines' clocks differ. */
  agoMs: number;
  from: string;
  to: string;
}

/** Somebody who has ever joined. */
export interface KnownPlayer {
  player: number;
  name: string;
  color: PlayerColor;
  seenAgoMs: number;
  isRemoved: boolean;
}

/**
 * The server of a joined world. A call that this player's role does not allow rejects with `forbidden`. One that is made while
 * rejoining waits until that is done.
 */
export interface ServerLink {
  /** A copy of how it stands at this moment. */
  state(): ServerState;
  /** Says up to 500 characters to everybody. It comes back in the `chat` event, as anybody's does. */
  chat(text: string): Promise<void>;
  /**
   * Sends a message of your own to the server's script, and resolves once that has it. The name may have 64 characters, and the data
   * 16,384 as JSON. A page may send 30 a second, where each 1,024 characters count as one more.
   */
  send(name: string, data?: Json): Promise<void>;
  /** What is left out is kept. A name has up to 24 characters. This browser remembers both. */
  setProfile(profile: { name?: string; color?: PlayerColor }): Promise<void>;
  /** The links that this player may give: for their own role, and those below it. They have the address that this player came by. */
  links(): Promise<Partial<Record<PlayerRole, string>>>;

  /** For the owner. Resolves to a new link for that role, and sends away whoever else came by the old one. */
  replaceLink(role: PlayerRole): Promise<string>;
  /** For the owner. A cell's last 20 changes, the latest first. */
  blockHistory(position: Vec3): Promise<BlockHistoryEntry[]>;
  /** For the owner. Those who were there last come first. */
  knownPlayers(): Promise<KnownPlayer[]>;
  /**
   * For the owner. Takes back what a player has done in the last `agoMs` milliseconds, which may be `Infinity`, but for what others have
   * built over. Resolves to how many cells were put back. `undo` takes this back in turn.
   */
  rollBack(player: number, agoMs: number, options?: TaskOptions): Promise<number>;
  /** For the owner. Sends a player away, and keeps their browser out. With false, it lets them back. */
  removePlayer(player: number, isRemoved?: boolean): Promise<void>;
}
