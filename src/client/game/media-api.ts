import type { Game } from '../../api/game';
import type { Client } from '../client';
import { fetched } from '../fetched';

/** It is apart from the rest of a `Game` so that the embed, which is one script, need not carry the encoders or the synthesiser. */
export function mediaApi(client: Client): Pick<Game, 'planFilm' | 'playSound'> {
  return {
    planFilm: async (options) => (await fetched(import('../film/game-film'))).gameFilm(client, options),
    playSound: async (sound, options) =>
      (await fetched(import('../audio/game-sounds'))).playSound(
        client.play.speaker,
        client.viewer.scene.camera,
        sound,
        options,
      ),
  };
}
