// Creatures are content, which registers here and is given nothing but the public API.
import type { Json } from '../../api/common';
import type { Game } from '../../api/game';
import { fetched } from '../../core/fetched';
import type { Inhabitants } from '../view/inhabitants';
import type { Viewer } from '../view/viewer';

/** `Host` is as much of a `Game` as they need. */
export interface InhabitantSource<Host> {
  /** Whether an entity with this `data` is one of them that was saved. */
  isSaved(data: Json): boolean;
  load(game: Host, signal?: AbortSignal): Promise<Inhabitants>;
}

/** Those of every game. */
export let registeredInhabitants: InhabitantSource<Game>;

export function registerInhabitants(source: InhabitantSource<Game>): void {
  registeredInhabitants = source;
}

/** Has `viewer.inhabitants` fetch them, once the world has wildlife or one that was saved. */
export function inhabit<Host>(viewer: Viewer, source: InhabitantSource<Host>, game: Host, signal?: AbortSignal): void {
  let loaded: Promise<Inhabitants> | undefined;
  const isWanted = (): boolean =>
    viewer.hasWildlife ||
    [...viewer.entities.byId.values()].some(({ entity }) => source.isSaved(JSON.parse(entity.data) as Json));
  const open = (): Promise<Inhabitants> => fetched(source.load(game, signal));
  // A fetch that failed is made again, or no picture could be taken for the rest of the visit.
  viewer.inhabitants = () => (loaded = loaded?.catch(open) ?? (isWanted() ? open() : undefined));
}
