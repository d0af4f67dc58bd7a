/**
 * Work that may take several turns. It yields "working" where it may be interrupted, and "waiting" when it can do
 * nothing until a column has loaded.
 */
export type Task<Result = void> = Generator<'working' | 'waiting', Result, void>;
