// All that a page has of creatures before it fetches them.
import type { Json } from '../../api/common';
import type { Life } from './life';
import type { LocalGame } from './local-life';
import type { CREATURE_ART } from './models';
import { savedCreatureIn } from './saved';

export const loadCreatureArt = async (): Promise<typeof CREATURE_ART> => (await import('./models')).CREATURE_ART;

export const CREATURES = {
  isSaved: (data: Json): boolean => Boolean(savedCreatureIn(data)),
  load: async (game: LocalGame, signal?: AbortSignal): Promise<Life> =>
    (await import('./local-life')).lifeOf(game, signal),
};
