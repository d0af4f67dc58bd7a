import { CodedError, InputError } from '../../../core/input-error';
import type { Authority } from '../../../net/server/authority';
import { type Job, Lane } from '../../../net/server/lane';
import type { Task, Watcher } from '../../../sim/task';

export interface LaneCall {
  /** It is answered at once, and not after a commit. */
  isRead: boolean;
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Serves a script's calls in order, in turns with the players' requests. */
export class ScriptLane {
  private readonly lane = new Lane(0, null);
  private last: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly authority: Authority) {}

  run<Answer>(start: (watcher: Watcher) => Task<Answer>, { isRead, onProgress, signal }: LaneCall): Promise<Answer> {
    if (this.isClosed) return Promise.reject(closedError());
    let cancel: (() => void) | undefined;
    const answered = new Promise<Answer>((resolve, reject) => {
      const job: Job<Answer> = {
        isRead,
        onProgress,
        *start(_, watcher) {
          cancel = () => void (watcher.isCancelled = true);
          if (signal?.aborted) cancel();
          signal?.addEventListener('abort', cancel);
          watcher.stopIfCancelled();
          return yield* start(watcher);
        },
        onOutcome(outcome) {
          if (cancel) signal?.removeEventListener('abort', cancel);
          if ('answer' in outcome) resolve(outcome.answer);
          else reject(new InputError(outcome.refusal, outcome.code));
        },
      };
      this.authority.run(this.lane, job);
    });
    this.last = answered.catch(() => {});
    return answered;
  }

  /** Later calls are refused. It resolves once the earlier ones have been made. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.last;
  }
}

export function closedError(): CodedError {
  return new CodedError('The server has been closed.', 'destroyed');
}
