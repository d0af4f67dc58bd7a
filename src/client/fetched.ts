import { withCode } from '../core/input-error';

/** For code that is fetched when it is first used, so that a script is told why that failed. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((error: unknown) => Promise.reject(withCode(error, 'network')));
}
