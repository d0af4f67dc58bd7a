// Creatures are content, which registers here and is given nothing but the public API.
import type { Game } from '../../api/game';
import { fetched } from '../../core/fetched';
import type { Inhabitants } from '../view/inhabitants';
import type { Viewer } from '../view/viewer';

/** As much of a `Game` as a still picture has too. */
export type InhabitedGame = Pick<
  Game,
  | 'on'
  | 'world'
  | 'settings'
  | 'camera'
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

let load: (game: InhabitedGame, signal?: AbortSignal) => Promise<Inhabitants>;

export function registerInhabitants(loader: typeof load): void {
  load = loader;
}

/** Has `viewer.inhabitants` fetch them, once the world has wildlife or one that was saved. */
export function inhabit(viewer: Viewer, game: InhabitedGame, signal?: AbortSignal): void {
  let loaded: Promise<Inhabitants> | undefined;
  const isWanted = (): boolean =>
    viewer.hasWildlife ||
    [...viewer.entities.byId.values()].some(({ entity }) => entity.data.startsWith('{"creature":'));
  const open = (): Promise<Inhabitants> => fetched(load(game, signal));
  // A fetch that failed is made again, or no picture could be taken for the rest of the visit.
  viewer.inhabitants = () => (loaded = loaded?.catch(open) ?? (isWanted() ? open() : undefined));
}
