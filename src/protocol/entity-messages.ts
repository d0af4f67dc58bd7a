// How entities travel between the page and the simulation. Motion is packed; what changes seldom goes as objects.
import type { ErrorCode } from '../api/errors';
import type { Entity, EntityDetails, PlayerDetails, PlayerIdentity } from '../engine/entities/entity';

/** Where each number lies in an entity's row of a motion buffer. */
export const Motion = {
  id: 0,
  position: 1,
  velocity: 4,
  yaw: 7,
  scale: 8,
  pitch: 9,
  headYaw: 10,
  light: 11,
  onGround: 12,
  fluid: 13,
} as const;
/** A row from the page stops before the light, and holds NaN for whatever has not been set. */
export const SET_ROW_LENGTH = Motion.light;
export const UPDATE_ROW_LENGTH = Motion.fluid + 1;

/** In place of the light of an entity that is too far away to be drawn. */
export const OUT_OF_VIEW = -1;

/** The definitions of models that are saved or shared: each one's name, and its JSON. */
export type ModelDefinitions = Map<string, string>;

/** A viewer's own player, as its page has moved it. Who it is, is not the page's to say. */
export type PlayerReport = Pick<Entity, 'position' | 'velocity' | 'yaw' | 'pitch' | 'onGround'> &
  Omit<PlayerDetails, keyof PlayerIdentity>;

/** Why a server has not spawned an entity. */
export interface SpawnRefusal {
  message: string;
  code: ErrorCode;
}

/** All that a page's scripts have done to entities since its last batch. The first batch starts the updates. */
export interface EntityBatch {
  /** Counts up from 1. */
  sequence: number;
  /** The page's scripts are not running. Entities stand still while that is so of every viewer. */
  isPaused?: boolean;
  /** For a host that replaces a dead one: these take the place of all the entities that scripts have spawned. In a shared world they are only what the page still shows. */
  restored?: Entity[];
  models: ModelDefinitions;
  /** By a ticket of the page's choosing, which comes back with the entity's id. */
  spawned: Map<number, Entity>;
  motion: Float64Array<ArrayBuffer>;
  details: Map<number, EntityDetails>;
  removed: number[];
}

/** What has changed since the last update. */
export interface EntityUpdate {
  /** Of the last batch that had been applied. Whatever the page has set since is newer than this update. */
  sequence: number;
  models: ModelDefinitions;
  /** Each has a row of motion too. */
  added: Entity[];
  /** The state that the page knows each added falling block's model by. */
  blockStates: Map<string, number>;
  /** The ticket of each entity that was spawned, by its id. */
  tickets: Map<number, number>;
  /** By ticket. */
  refusals?: Map<number, SpawnRefusal>;
  motion: Float64Array<ArrayBuffer>;
  details: Map<number, EntityDetails>;
  removed: number[];
}
