// What a client and its server say of entities. The schemas are the server's check of what a client says.
import * as v from 'valibot';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { clamp, wrap } from '../../core/math';
import {
  type Entity,
  type EntityDetails,
  MAX_DATA_CHARACTERS,
  MAX_KIND_CHARACTERS,
  MAX_SCALE,
  MAX_SPEED,
} from '../../engine/entities/entity';
import { between, listOf, text, wholeBetween } from '../../io/validate';
import type { PlayerReport, SpawnRefusal } from '../entity-messages';
import { MAX_BATCH_CHANGES, MAX_BATCH_SPAWNS, MAX_MODEL_CHARACTERS, MAX_STATE_CHARACTERS } from './limits';

const vectorWithin = (limit: number): v.GenericSchema<Vec3> =>
  v.strictTuple([between(-limit, limit), between(-limit, limit), between(-limit, limit)]);
const id = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const across = between(-WORLD_LIMIT, WORLD_LIMIT);
const angle = v.pipe(v.number(), v.finite());
const speed = between(-MAX_SPEED, MAX_SPEED);
/** A size that is taken from a model may be as wide as a model. */
const side = between(0, 128);

function isJson(given: string): boolean {
  try {
    // Saving writes it again, which fails on what is nested too deeply.
    return typeof JSON.stringify(JSON.parse(given)) === 'string';
  } catch {
    return false;
  }
}

/** A client's own player. It names nobody, so it can move nobody else. */
export const MOVE = v.strictObject({
  type: v.literal('move'),
  stamp: wholeBetween(0, 0xffff),
  position: vectorWithin(WORLD_LIMIT),
  velocity: vectorWithin(MAX_SPEED),
  yaw: between(0, 360),
  pitch: between(-90, 90),
  onGround: v.boolean(),
  isSneaking: v.boolean(),
  held: text(MAX_STATE_CHARACTERS),
  swings: id,
});

export type Move = v.InferOutput<typeof MOVE>;

/** `atMs` is when the player was there, by any steady clock. */
export function toMove(report: PlayerReport, atMs: number): Move {
  const within = (vector: Vec3, limit: number): Vec3 => vector.map((it) => clamp(it, -limit, limit)) as Vec3;
  return {
    ...report,
    type: 'move',
    stamp: Math.round(atMs) & 0xffff,
    position: within(report.position, WORLD_LIMIT),
    velocity: within(report.velocity, MAX_SPEED),
    yaw: wrap(report.yaw, 360),
    pitch: clamp(report.pitch, -90, 90),
    held: report.held.slice(0, MAX_STATE_CHARACTERS),
  };
}

/** Where a client's camera is, as an x and a z, if that is not by its player. It is sent the entities round there. */
export const CAMERA = v.strictObject({
  type: v.literal('camera'),
  place: v.nullable(v.strictTuple([across, across])),
});

/** What a script may set. The three speeds are apart, since one that steers a falling body leaves its fall alone. */
const SETTABLE = v.strictObject({
  position: vectorWithin(WORLD_LIMIT),
  east: speed,
  up: speed,
  south: speed,
  yaw: angle,
  pitch: angle,
  headYaw: angle,
  scale: between(0, MAX_SCALE),
  gravity: v.boolean(),
  collides: v.boolean(),
  floats: v.boolean(),
  jumpSpeed: between(0, MAX_SPEED),
  animation: v.nullable(text(MAX_KIND_CHARACTERS)),
  data: v.pipe(text(MAX_DATA_CHARACTERS), v.check(isJson)),
});
const SPAWN = v.strictObject({
  ...SETTABLE.entries,
  ticket: id,
  kind: text(MAX_KIND_CHARACTERS),
  model: text(MAX_STATE_CHARACTERS),
  size: v.strictTuple([side, side]),
  saved: v.boolean(),
});
const CHANGE = v.strictObject({ ...v.partial(SETTABLE).entries, id });

/** What a page's scripts have done. It is sent again after a break, and a ticket spawns only once. */
export const ENTITY_BATCH = v.strictObject({
  type: v.literal('changeEntities'),
  /** The JSON of the spawns' models, but for those that the server is known to have. */
  models: listOf(text(MAX_MODEL_CHARACTERS), MAX_BATCH_SPAWNS),
  spawns: listOf(SPAWN, MAX_BATCH_SPAWNS),
  changes: listOf(CHANGE, MAX_BATCH_CHANGES),
  removed: listOf(id, MAX_BATCH_CHANGES),
});

export type WireSpawn = v.InferOutput<typeof SPAWN>;
export type WireChange = v.InferOutput<typeof CHANGE>;
export type WireBatch = v.InferOutput<typeof ENTITY_BATCH>;

/** What changes seldom. The rest of what a player shows is in its rows and its `Presence`. */
export type WireDetails = Omit<EntityDetails, 'player'> & { held: string };

/** What a client takes an entity's details to be until it is told. */
export const FIRST_DETAILS: WireDetails = {
  gravity: false,
  collides: false,
  floats: false,
  jumpSpeed: 0,
  animation: null,
  data: 'null',
  held: '',
};

/** A slot stands for an entity in rows, and is used again once that has gone. A player has its `Presence`'s id. */
export type Introduction =
  | [slot: number, id: number, presence: number]
  | [slot: number, id: number, kind: string, model: string, size: Entity['size'], isFallingBlock: boolean];

/** It is read in this order. Whatever is added, or has new details, has a row too. */
export interface EntityNews {
  type: 'entities';
  /** Slots. */
  removed?: number[];
  /** Each comes once in a connection. */
  models?: [name: string, definition: string][];
  added?: Introduction[];
  details?: [slot: number, changed: Partial<WireDetails>][];
  exactRows?: Uint8Array;
  rows?: Uint8Array;
  /** The id that each of the client's spawns got, or why it got none. */
  spawned?: [ticket: number, outcome: number | SpawnRefusal][];
  /** How many more of the client's batches have been served. Whatever those touched has an exact row. */
  served?: number;
  /** By now the client has been told of all that is near it. This comes once in a connection. */
  isComplete?: true;
}
