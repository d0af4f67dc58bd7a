import type { PlayerColor } from '../../api/server';
import { hashText } from '../../core/random';
import { Fluid } from '../blocks/definition';
import type { Vec3 } from '../../core/coordinates';

/** How many entities scripts may have in one world. Falling blocks and players do not count. */
export const MAX_ENTITIES = 10_000;
export const MAX_SCALE = 100;
/** Blocks a second, along each axis. */
export const MAX_SPEED = 1000;
/** The widest and tallest that a body is, in blocks and after scaling. Collision looks at every cell that it covers. */
export const MAX_BODY_SIZE = 16;
export const MAX_KIND_CHARACTERS = 200;
export const MAX_DATA_CHARACTERS = 16_384;

/** An entity that falls this far below the world is removed, and a player is brought back. */
export const VOID_DEPTH = 64;
export const PLAYER_KIND = 'minecraft:player';

/** In a shared world, its server gives these. */
export interface PlayerIdentity {
  id: number;
  name: string;
  color: PlayerColor;
}

/** What others see of a player, besides its motion. */
export interface PlayerDetails extends PlayerIdentity {
  isSneaking: boolean;
  /** The state of the block in its hand, as text. */
  held: string;
  /** Counts the swings of its arm. */
  swings: number;
}

/** What changes seldom. */
export interface EntityDetails {
  gravity: boolean;
  collides: boolean;
  floats: boolean;
  /** Blocks a second, upward, when it walks into a block. */
  jumpSpeed: number;
  animation: string | null;
  /** A script's own value, as JSON. */
  data: string;
  /** Only a player has these. Its viewer moves it, and no script can change or remove it. */
  player: PlayerDetails | null;
}

/** Something that moves apart from the grid of blocks. It is plain data, so that it can be sent and saved. */
export interface Entity extends EntityDetails {
  id: number;
  kind: string;
  /** Names its model, if that is a block, or is saved or shared. The simulation never looks inside one. */
  model: string;
  /** Width and height, at a scale of 1. */
  size: [number, number];
  saved: boolean;
  /** It is moved by the block rules, and becomes its model's block again when it lands. */
  isFallingBlock: boolean;
  /** The middle of its feet. */
  position: Vec3;
  /** Blocks a second. */
  velocity: Vec3;
  yaw: number;
  /** Of its head. `headYaw` counts from `yaw`. */
  pitch: number;
  headYaw: number;
  scale: number;
  onGround: boolean;
  /** The `Fluid` that it is in. */
  fluid: number;
}

/** It has no id until it is added to a world. */
export function createEntity(given: Pick<Entity, 'model' | 'position'> & Partial<Entity>): Entity {
  return {
    id: 0,
    kind: '',
    size: [1, 1],
    saved: false,
    isFallingBlock: false,
    velocity: [0, 0, 0],
    yaw: 0,
    pitch: 0,
    headYaw: 0,
    scale: 1,
    onGround: false,
    fluid: Fluid.none,
    gravity: false,
    collides: false,
    floats: false,
    jumpSpeed: 0,
    animation: null,
    data: 'null',
    player: null,
    ...given,
  };
}

export function detailsOf({
  gravity,
  collides,
  floats,
  jumpSpeed,
  animation,
  data,
  player,
}: EntityDetails): EntityDetails {
  return { gravity, collides, floats, jumpSpeed, animation, data, player };
}

/** Whether a script made it, at this visit or an earlier one. */
export function isSpawned({ isFallingBlock, player }: Entity): boolean {
  return !isFallingBlock && !player;
}

/** A model is named by its JSON, so that entities that look alike share one record, from visit to visit. */
export function modelName(definition: string): string {
  return [1, 2].map((seed) => (hashText(definition, seed) >>> 0).toString(16).padStart(8, '0')).join('');
}

const BLOCK_MODEL = 'block ';

/** The name of the model that is one block, such as `minecraft:sand`. It needs no definition. */
export function blockModelName(state: string): string {
  return BLOCK_MODEL + state;
}

/** The state that a model shows, if it is one block. */
export function blockNamedBy(model: string): string | null {
  return model.startsWith(BLOCK_MODEL) ? model.slice(BLOCK_MODEL.length) : null;
}
