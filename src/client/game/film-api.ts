import type { Game } from '../../api/game';
import type { Client } from '../client';
import { fetched } from '../fetched';

/** It is apart from the rest of a `Game` so that the embed, which is one script, need not carry the encoders. */
export function filmApi(client: Client): Pick<Game, 'planFilm'> {
  return { planFilm: async (options) => (await fetched(import('../film/game-film'))).gameFilm(client, options) };
}
