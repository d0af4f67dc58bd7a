// Parsers throw the rest of a sentence, and whoever knows the file's name starts it.
import { InputError } from '../../core/input-error';

export function damaged(cause: string): InputError {
  return new InputError(`is damaged: ${cause}`);
}

export function cutShort(cause: string): InputError {
  return new InputError(`is cut short: ${cause}`);
}

export function fromBedrock(kind: string): string {
  return `is a Bedrock Edition ${kind}, and Sunhewn opens only Java Edition's; a converter such as Chunker can change it`;
}

export const BEFORE_ANVIL =
  'is in the McRegion format of Minecraft before 1.2; open it in Minecraft once to convert it';

export function naming<Result>(subject: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${subject} ${error.message}`) : error;
  }
}

/** For what a world can do without. */
export async function unlessDamaged<Result>(work: Promise<Result>): Promise<Result | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
