// All that creatures know of the game that they live in. None of it needs a page.
import type { Vec3 } from '../../api/common';
import type { Game } from '../../api/game';

export type CreatureGame = Pick<
  Game,
  | 'world'
  | 'settings'
  | 'time'
  | 'getFloors'
  | 'findSpawn'
  | 'findLandmarks'
  | 'spawn'
  | 'entities'
  | 'getData'
  | 'setData'
  | 'playSound'
>;

/** Somebody in the world. Wild creatures are there only round those who watch. */
export interface Watcher {
  /** No other has it. */
  name: string;
  /** Where they see the world from. */
  camera: Vec3;
  /** What creatures look at, shy from and are led by. Somebody who only watches has none. */
  body: { feet: Vec3; eye: Vec3; yaw: number } | null;
}

/** A watcher with a body. `speed` is in blocks a second. */
export type Player = NonNullable<Watcher['body']> & { name: string; speed: number };
