import type { Vec3 } from '../../api/common';
import type { Game } from '../../api/game';
import type { Client } from '../client';
import { fetched } from '../../core/fetched';

/** It is apart from the rest of a `Game` so that the embed, which is one script, need not carry the encoders or the synthesiser. */
export function mediaApi(client: Client): Pick<Game, 'planFilm' | 'playSound'> {
  return {
    planFilm: async (options) => (await fetched(import('../film/game-film'))).gameFilm(client, options),
    async playSound(sound, options) {
      // Copied at once, since a script may go on to change what it gave.
      const given = Array.isArray(options?.position)
        ? { ...options, position: [...options.position] as Vec3 }
        : options;
      const { playSound } = await fetched(import('../audio/game-sounds'));
      return playSound(client.play.speaker, client.viewer.scene.camera, sound, given);
    },
  };
}
