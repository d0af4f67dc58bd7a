// What a player looks like is content, which registers here. The engine only says how the player stands.
import type { PlayerColor } from '../../api/server';
import type { BakedQuad } from '../blocks/bake';
import type { CompiledModel } from './model';

export interface Stance {
  /** Of the head, in degrees. */
  pitch: number;
  /** From 0, upright, to 1. */
  crouch: number;
  /** How far the legs are apart: from −1 with the left one forward, to 1 with the right. */
  step: number;
  /** How far the arm is raised to strike, from 0 to 1. */
  strike: number;
}

export interface PlayerModel {
  body: CompiledModel;
  /** The scale at which the body is as tall as a player. */
  scale: number;
  /** The arm that is seen in first person. It hangs from the origin. */
  arm: BakedQuad[];
  /** The same in clothes of that colour. */
  dressed(color: PlayerColor): Promise<PlayerModel>;
  /** Writes a pose of the body, and that of one more part: the grip, on which a held block stands. */
  pose(stance: Stance, body: Float32Array, grip: Float32Array): void;
}

let registered: PlayerModel | undefined;

export function registerPlayerModel(model: PlayerModel): void {
  registered = model;
}

export function playerModel(): PlayerModel {
  if (!registered) throw new Error('a player was drawn before `registerPlayerModel` was called');
  return registered;
}
