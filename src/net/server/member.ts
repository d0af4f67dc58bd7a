import type { Presence } from '../../protocol/network/players';
import type { Allowance } from './allowance';
import type { ColumnFeed } from './column-feed';
import type { Connection } from './connection';
import type { GameMessages } from './game-messages';
import type { Lane } from './lane';
import type { Upload } from './uploads';
import type { PlayerRecord } from './world-store';

/** One visit to a world. It outlasts a dropped connection, with its undo history and the requests that are under way. */
export interface Session {
  lane: Lane;
  /** The ids of its changes that have no outcome yet. */
  open: Set<number>;
  /** No change with a higher id has a receipt. */
  lastRequest: number;
  /** A message that is sent again after a break must not be shown twice. */
  lastChatRequest: number;
  messages: GameMessages;
  /** Null while it has no connection. */
  member: Member | null;
  leftAtMs: number;
}

/** A connection that has been let in. */
export interface Member {
  readonly connection: Connection;
  readonly feed: ColumnFeed;
  readonly session: Session;
  readonly player: PlayerRecord;
  presence: Presence;
  /** For the next `write`. */
  upload: Upload | null;
  /** For whatever everybody is told of: chat, a new name, the time and the weather. */
  readonly talk: Allowance;
}

export const REMOVED = "The world's owner has removed you.";
