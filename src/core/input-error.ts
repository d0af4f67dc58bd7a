/** A fault in what the user gave. Its message is fit to show as it is. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
