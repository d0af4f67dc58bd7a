import { InputError } from '../../core/input-error';

/** The encoders would weigh on the embed, which is one script. */
export function refuseFilm(): Promise<never> {
  return Promise.reject(new InputError('An embedded view makes no films. Use createGame.', 'unsupported'));
}
