// What a server needs of its disk. See docs/engine/networking.md.
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { PlayerColor, PlayerRole } from '../../protocol/network/players';
import type { Outcome } from '../../protocol/network/server-messages';

export interface PlayerRecord extends Pick<WorldRecord, 'hotbar'> {
  /** From 1. The server's own script is player 0. */
  id: number;
  /** A hash of the key that the player's browser keeps. */
  keyHash: string;
  name: string;
  color: PlayerColor;
  place: WorldRecord['player'];
  seenAt: number;
  isRemoved: boolean;
}

/** Where a part of the log lies. */
export interface LoggedColumn {
  /** Its `columnKey`. */
  key: number;
  cellCount: number;
  minY: number;
  maxY: number;
}

/** What one step did to one column between two commits. */
export interface LogEntry extends LoggedColumn {
  /** A request, with all that flowed and fell because of it. Later ones have higher numbers. */
  step: number;
  player: number;
  at: number;
  /** See `LoggedRuns`. */
  bytes: Uint8Array;
}

export type LogFilter = { step: number } | { player: number; since: number; beforeStep: number };

/** How a request ended. It is stored with the request's changes, so that one that is sent again is not made twice. */
export interface Receipt {
  session: string;
  request: number;
  outcome: Outcome;
}

export interface Commit {
  /** One with no bytes is removed. So is such an entity record. */
  columns?: StoredColumn[];
  /** Columns that could not be read. They leave their places before `columns` are stored. */
  setAside?: StoredColumn[];
  entities?: EntityRecord[];
  log?: LogEntry[];
  receipts?: Receipt[];
  players?: PlayerRecord[];
  record?: WorldRecord;
  secrets?: Record<PlayerRole, string>;
  /** It is never read, and only takes room. */
  probe?: string;
}

export interface WorldStore {
  record(): WorldRecord;
  secrets(): Record<PlayerRole, string>;
  players(): PlayerRecord[];
  columnKeys(): number[];
  /** A column that is missing has no bytes. */
  column(key: number): StoredColumn;
  entityRecords(): EntityRecord[];
  /** The highest id among a session's receipts, or -1. */
  lastRequest(session: string): number;
  receipt(session: string, request: number): Outcome | undefined;
  /** 0 if nothing has been logged. */
  lastStep(): number;
  /** In the order that they were first changed. */
  loggedColumns(filter: LogFilter): LoggedColumn[];
  /** A column's entries, the latest first. They are read as they are asked for. */
  log(key: number, filter?: LogFilter): Iterable<LogEntry>;
  /** Stores all of it or none, and returns once it is on disk. If it cannot, it throws an `InputError` that says why. */
  commit(commit: Commit): void;
}
