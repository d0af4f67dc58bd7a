// All that creatures know of the game that they live in. None of it needs a page.
import type { Vec3 } from '../../api/common';
import type { Game } from '../../api/game';
import type { Settings } from '../../api/settings';
import type { SoundOptions, SoundRecipe } from '../../api/sounds';

export type CreatureGame = Pick<
  Game,
  'world' | 'time' | 'getFloors' | 'findSpawn' | 'findLandmarks' | 'spawn' | 'entities' | 'getData' | 'setData'
> & {
  settings(): Pick<Settings, 'creatures' | 'viewDistance'>;
  playSound(sound: SoundRecipe, options: SoundOptions): Promise<unknown>;
};

/** How many creatures there may be at once, where many watch. */
export interface Limits {
  /** They are shared out evenly among the watchers. */
  wild: number;
  /** Past this, the tame and the wild that are furthest from anybody wait. */
  awake: number;
}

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
