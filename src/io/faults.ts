// Parsers throw the rest of a sentence, and whoever knows the file's name starts it.
import { InputError } from '../core/input-error';
import type { OnNote } from './files';

export function damaged(cause: string): InputError {
  return new InputError(`is damaged: ${cause}`);
}

export function cutShort(cause: string): InputError {
  return new InputError(`is cut short: ${cause}`);
}

/** The data cannot be trusted, however whole it looks. */
export class WrongChecksum extends InputError {
  constructor() {
    super('is damaged: its checksum does not match');
  }
}

export function fromBedrock(kind: string): string {
  return `is a Bedrock Edition ${kind}, and Sunhewn opens only Java Edition's; a converter such as Chunker can change it`;
}

export const BEFORE_ANVIL =
  'is in the McRegion format of Minecraft before 1.2; open it in Minecraft once to convert it';

function named(subject: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${subject} ${error.message}`) : error;
}

export function naming<Result>(subject: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    throw named(subject, error);
  }
}

export function namingLater<Result>(subject: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => Promise.reject(named(subject, error)));
}

/** Starts each note with `subject`, as `naming` does each error. */
export function noting(subject: string, onNote?: OnNote): OnNote {
  return (note) => onNote?.(`${subject} ${note}`);
}

/** For what a world can do without. `onNote` hears why it must. */
export async function unlessDamaged<Result>(work: Promise<Result>, onNote?: OnNote): Promise<Result | null> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onNote?.(error.message);
    return null;
  }
}
