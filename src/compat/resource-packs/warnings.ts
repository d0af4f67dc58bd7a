import { InputError } from '../../core/input-error';
import type { Origin } from '../../protocol/pack-messages';

/** `cause` is the rest of a sentence that starts with the file's path. */
export type Warn = (file: Origin, cause: string) => void;

/** Tells of each file once, however many blocks it costs. */
export function warnOnce(onWarning: (message: string) => void): Warn {
  const told = new Set<string>();
  return ({ pack, path }, cause) => {
    const file = `${pack}: ${path}`;
    if (!told.has(file)) onWarning(`${file} ${cause}.`);
    told.add(file);
  };
}

/** What `read` makes of a file, or null and a warning if the file is broken. */
export function unlessBroken<Value>(file: Origin, warn: Warn, read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(file, error.message);
    return null;
  }
}
