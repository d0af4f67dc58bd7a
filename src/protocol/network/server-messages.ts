// What a server says to a client. Blocks go by name.
import type { Pose } from '../../api/common';
import type { SoundOptions } from '../../api/sounds';
import type { ErrorCode } from '../../api/errors';
import type { BlockHistoryEntry, KnownPlayer } from '../../api/server';
import type { Vec3 } from '../../core/coordinates';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { WorldEvent } from '../../engine/world/activity';
import type { TimeOfDay } from '../../engine/world/time-of-day';
import type { WeatherReport } from '../../engine/world/weather';
import type { EntityNews } from './entity-messages';
import type { PlayerRole, Presence } from './players';

export type { BlockHistoryEntry };

/** The answer to each `Ask`. Those to changes are as in `Requests`. */
export interface Answers {
  edit: null;
  act: boolean;
  fill: number;
  revert: { blockCount: number; hasChanged: boolean };
  write: number;
  undo: boolean;
  redo: boolean;
  /** How many cells were put back. */
  rollBack: number;
  sync: null;
  chat: null;
  message: null;
  profile: null;
  setTime: null;
  setWeather: null;
  /** Of the asker's own role, and those below it. */
  secrets: Partial<Record<PlayerRole, string>>;
  replaceSecret: string;
  /** The latest first. */
  blockHistory: BlockHistoryEntry[];
  knownPlayers: KnownPlayer[];
  removePlayer: null;
}

export type Outcome = { answer: Answers[keyof Answers] } | { refusal: string; code: ErrorCode };

export interface Welcome {
  type: 'welcome';
  you: Presence;
  others: Presence[];
  /** With this player's own `player` and `hotbar`. */
  world: Pick<WorldRecord, 'name' | 'options' | 'source' | 'ground' | 'player' | 'hotbar'>;
  /** Where a new player's eye starts, if the server's script has said. */
  spawn?: Vec3;
  /** The columns that have edits, by `packKeys`. */
  edited: number[];
  /** False if the server has forgotten this session, or has never met it. */
  isResumed: boolean;
}

/** Why a server has closed a connection. It is worth trying again after `full`, `stopping` and `superseded`, which a dead host's late hello can cause. */
export type Farewell = 'release' | 'secret' | 'removed' | 'superseded' | 'invalid' | 'full' | 'stopping';

/** What the page hears of, as it comes. */
export type ServerNews =
  | Welcome
  | { type: 'farewell'; reason: Farewell; message: string }
  /** Somebody has come, or has changed name or colour. It may be this client's own player. */
  | { type: 'present'; presence: Presence }
  | { type: 'left'; id: number }
  /** Columns that have their first edits, at once, and now and then those that have more. By `packKeys`. */
  | { type: 'edited'; keys: number[] }
  /** It is the server's heartbeat too. */
  | { type: 'sky'; time: TimeOfDay; weather: WeatherReport }
  /** With no sender, it is the server's. */
  | { type: 'chat'; from: Pick<Presence, 'name' | 'color'> | null; text: string }
  /** These three are from a game's own script. A sound's JSON is its recipe or its URL. */
  | { type: 'message'; name: string; json: string }
  | { type: 'teleport'; to: Partial<Pose> }
  | { type: 'sound'; json: string; options: SoundOptions }
  /** Why edits are being refused, or null when they no longer are. */
  | { type: 'storage'; problem: string | null };

/**
 * Changed cells of one watched column: its x and z, and then three numbers for each run, which are its `placeInColumn`,
 * its length, and its state's place among the `names`. It is a bare array since most of what builders are sent is these.
 */
export type Runs = number[];

export type ServerMessage =
  | ServerNews
  | Runs
  | EntityNews
  /** Adds to this connection's list of states. */
  | { type: 'names'; names: string[] }
  /** A column record, which has no bytes if it has no edits. */
  | { type: 'column'; key: number; bytes: Uint8Array; isFetched?: true }
  | ({ type: 'outcome'; id: number } & Outcome)
  | { type: 'progress'; id: number; share: number }
  | { type: 'events'; events: { kind: WorldEvent['kind']; position: Vec3; state: string }[] };
