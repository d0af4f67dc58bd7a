import { InputError } from '../core/input-error';

/**
 * Work that may take several turns. It yields "working" where it may be interrupted, and "waiting" when it can do
 * nothing until something else has happened.
 */
export type Task<Result = void> = Generator<'working' | 'waiting', Result, void>;

/** A task's line to whoever asked for it: it tells how far it is, and hears if it should give up. */
export class Watcher {
  isCancelled = false;
  private lastPercent = -1;

  /** `wake` has the task run again. */
  constructor(
    private readonly onProgress: (share: number) => void,
    private readonly wake: () => void,
  ) {}

  report(share: number): void {
    if (Math.floor(share * 100) === this.lastPercent) return;
    this.lastPercent = Math.floor(share * 100);
    this.onProgress(share);
  }

  stopIfCancelled(): void {
    if (this.isCancelled) throw new InputError('Cancelled', 'cancelled');
  }

  /** A place to be interrupted, or cancelled. */
  *pause(share?: number): Task {
    if (share !== undefined) this.report(share);
    yield 'working';
    this.stopIfCancelled();
  }

  *waitFor<Result>(promise: Promise<Result>): Task<Result> {
    let outcome: (() => Result) | undefined;
    const fail = (error: unknown): never => {
      throw error;
    };
    void promise
      .then(
        (result) => (outcome = () => result),
        (error: unknown) => (outcome = () => fail(error)),
      )
      .then(this.wake);
    for (; !outcome; yield 'waiting') this.stopIfCancelled();
    return outcome();
  }
}
