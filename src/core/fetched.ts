import { CodedError, InputError, messageOf } from './input-error';

/** For code that is fetched when it is first used, so that whoever asked is told why that failed, and may ask again. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new InputError(messageOf(cause), cause instanceof CodedError ? cause.code : 'network', { cause });
  });
}
