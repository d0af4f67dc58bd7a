import type { ErrorCode, SunhewnError } from '../api/errors';

/** An error that a script can tell apart by its code. */
export class CodedError extends Error implements SunhewnError {
  readonly field?: string;

  constructor(
    message: string,
    readonly code: ErrorCode,
    options: ErrorOptions & { field?: string } = {},
  ) {
    super(message, options);
    if (options.field !== undefined) this.field = options.field;
  }
}

/** A fault in what the user gave. Its message is fit to show as it is. */
export class InputError extends CodedError {
  constructor(message: string, code: ErrorCode = 'invalid-input', options?: ErrorOptions & { field?: string }) {
    super(message, code, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The error itself if it has a code, and otherwise one with this code whose cause it is. */
export function withCode(error: unknown, code: ErrorCode): CodedError {
  return error instanceof CodedError ? error : new CodedError(messageOf(error), code, { cause: error });
}
