// What a client says to a server. These schemas are the server's check of each message's shape and range. Blocks go by name.
import * as v from 'valibot';
import { columnKey, WORLD_LIMIT } from '../../core/coordinates';
import { WEATHERS } from '../../engine/world/weather';
import { between, listOf, text, wholeBetween } from '../../io/validate';
import { CAMERA, ENTITY_BATCH, MOVE } from './entity-messages';
import {
  MAX_CHAT_CHARACTERS,
  MAX_MESSAGE_CHARACTERS,
  MAX_MESSAGE_NAME_CHARACTERS,
  MAX_NAME_CHARACTERS,
  MAX_STATE_CHARACTERS,
  MAX_WATCHED_COLUMNS,
} from './limits';
import { PLAYER_COLORS, type PlayerRole, ROLES } from './players';

/** Past the top of the tallest world. The simulation knows each world's own heights. */
const MAX_HEIGHT = 2 ** 17;
const COLUMN_LIMIT = WORLD_LIMIT / 8;
/** A click changes at most a door's two halves and the block between them, and `setBlock` no more. */
const MAX_EDITS = 8;

const id = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const token = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));
const across = wholeBetween(-WORLD_LIMIT, WORLD_LIMIT);
const cell = v.strictTuple([across, wholeBetween(-MAX_HEIGHT, MAX_HEIGHT), across]);
const coordinate = between(-WORLD_LIMIT * 2, WORLD_LIMIT * 2);
const point = v.strictTuple([coordinate, coordinate, coordinate]);
const yaw = between(-1e9, 1e9);
const pitch = between(-90, 90);
const key = wholeBetween(columnKey(-COLUMN_LIMIT, -COLUMN_LIMIT), columnKey(COLUMN_LIMIT, COLUMN_LIMIT));
const state = text(MAX_STATE_CHARACTERS);
const edits = listOf(v.object({ position: cell, state }), MAX_EDITS);
const box = { low: cell, high: cell };
/** A character may take two UTF-16 units, and spaces are trimmed, so the server cuts these to size. */
const name = text(MAX_NAME_CHARACTERS * 4);
const color = v.picklist(PLAYER_COLORS);

const ask = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.object({ type: v.literal(type), ...entries });

/** These change blocks. They are served in order, and answered once that is on disk. */
const CHANGES = [
  ask('edit', { edits, exact: v.boolean() }),
  ask('act', {
    action: v.object({
      kind: v.picklist(['break', 'place', 'open']),
      eye: v.object({ position: point, yaw, pitch }),
      reach: between(0, 32),
      held: state,
      body: v.strictTuple([coordinate, coordinate, coordinate, coordinate, coordinate, coordinate]),
    }),
    seen: edits,
  }),
  ask('fill', { ...box, state, exact: v.boolean() }),
  ask('revert', box),
  /** Writes the columns of the `upload`s before it. `box` is what they fill whole, if they do. */
  ask('write', { triggersUpdates: v.boolean(), box: v.nullable(v.object(box)) }),
  ask('undo', {}),
  ask('redo', {}),
  /** Takes back what a player has done since a time, in milliseconds before now. */
  ask('rollBack', { player: id, agoMs: id }),
] as const;

const OTHER_ASKS = [
  /** Answered after all that the server owed this client when it was asked. */
  ask('sync', {}),
  ask('chat', { text: text(MAX_CHAT_CHARACTERS * 2) }),
  /** A game's own, for its server's script. */
  ask('message', { name: text(MAX_MESSAGE_NAME_CHARACTERS), json: text(MAX_MESSAGE_CHARACTERS) }),
  ask('profile', { name: v.optional(name), color: v.optional(color) }),
  ask('setTime', { hours: between(0, 24) }),
  ask('setWeather', { kind: v.picklist(WEATHERS), seconds: between(0, 3600) }),
  ask('secrets', {}),
  ask('replaceSecret', { role: v.picklist(ROLES) }),
  ask('blockHistory', { position: cell }),
  ask('knownPlayers', {}),
  ask('removePlayer', { player: id, isRemoved: v.boolean() }),
] as const;

const ASK = v.variant('type', [...CHANGES, ...OTHER_ASKS]);

export type Ask = v.InferOutput<typeof ASK>;
export type ChangeAsk = v.InferOutput<(typeof CHANGES)[number]>;
export type OtherAsk = Exclude<Ask, ChangeAsk>;

export function isChange(asked: Ask): asked is ChangeAsk {
  return CHANGES.some(({ entries }) => entries.type.literal === asked.type);
}

/** The least role that may ask each. */
export const ROLE_NEEDED: Record<Ask['type'], PlayerRole> = {
  sync: 'visitor',
  chat: 'visitor',
  message: 'visitor',
  profile: 'visitor',
  secrets: 'visitor',
  edit: 'builder',
  act: 'builder',
  fill: 'builder',
  revert: 'builder',
  write: 'builder',
  undo: 'builder',
  redo: 'builder',
  setTime: 'builder',
  setWeather: 'builder',
  rollBack: 'owner',
  replaceSecret: 'owner',
  blockHistory: 'owner',
  knownPlayers: 'owner',
  removePlayer: 'owner',
};

/** This much of a first message never changes, so that a client of any release can be told to reload. */
export const GREETING = v.object({ type: v.literal('hello'), release: text(64) });

export const HELLO = v.object({
  ...GREETING.entries,
  /** From the link. It gives the role. */
  secret: text(256),
  /** Random, and kept by the browser. It tells the server that this is the same player as before. */
  key: token,
  /** Random for each visit, and the same when a dropped connection is made again. */
  session: token,
  name: v.optional(name),
  color: v.optional(color),
});

export const CLIENT_MESSAGE = v.variant('type', [
  MOVE,
  ENTITY_BATCH,
  CAMERA,
  ask('heartbeat', {}),
  /** The server sends each added column that has ever been edited, and from then on its changes. */
  ask('watch', { add: listOf(key, MAX_WATCHED_COLUMNS), drop: listOf(key, MAX_WATCHED_COLUMNS) }),
  /** Asks for a column once, for far terrain. */
  ask('fetch', { key }),
  /** Ids grow through a session. One that is sent again, after a break, is not carried out twice. */
  ask('request', { id, ask: ASK }),
  ask('cancel', { id }),
  ask('upload', { key, bytes: v.instance(Uint8Array) }),
  /** What to restore at this player's next visit. */
  ask('keep', {
    place: v.object({ position: point, yaw, pitch, flying: v.boolean() }),
    hotbar: v.object({ slots: listOf(state, 9), selected: wholeBetween(0, 8) }),
  }),
]);

export type Hello = v.InferOutput<typeof HELLO>;
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;
