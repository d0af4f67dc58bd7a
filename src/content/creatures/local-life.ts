// Runs the creatures of a world that is played on this page. This is where their code starts to load.
import type { Game } from '../../api/game';
import { Life } from './life';
import type { CreatureGame, Watcher } from './world';

/** The watcher's name of the page's own player. */
export const OWN_PLAYER = '';
const TICK_SECONDS = 1 / 20;

/** A still picture has no `player`. */
export type LocalGame = CreatureGame & Pick<Game, 'on' | 'camera'> & Partial<Pick<Game, 'player'>>;

const lives = new WeakMap<LocalGame, Life>();

function watchersOf(game: LocalGame): Watcher[] {
  const player = game.player?.();
  const body = player ? { feet: player.feet, eye: player.position, yaw: player.yaw } : null;
  return [{ name: OWN_PLAYER, camera: game.camera().position, body }];
}

/** The first call for a game sets its creatures going, until the signal aborts. */
export function lifeOf(game: LocalGame, signal?: AbortSignal): Life {
  const known = lives.get(game);
  if (known) return known;
  signal?.throwIfAborted();
  const life = new Life(game, () => watchersOf(game));
  lives.set(game, life);
  const handlers = [
    game.on('tick', () => life.advance(TICK_SECONDS)),
    game.on('columnChange', ({ x, z }) => life.columnChanged(x, z)),
  ];
  signal?.addEventListener('abort', () => handlers.forEach((off) => off()));
  return life;
}
