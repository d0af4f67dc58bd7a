import { InputError } from '../../core/input-error';
import type { Outcome } from '../../protocol/network/server-messages';
import { type Task, Watcher } from '../../sim/task';
import type { Author } from './journal';
import { UndoStacks } from './undo-stacks';

export type Refusal = Extract<Outcome, { refusal: string }>;

/** One request's work, and who to tell of it. */
export interface Job<Answer = Extract<Outcome, { answer: unknown }>['answer']> {
  /** Its id, if it came over a socket. */
  request?: number;
  /** It changes nothing, so its answer waits for no commit, and a full disk does not refuse it. */
  isRead?: boolean;
  start(author: Author, watcher: Watcher): Task<Answer>;
  onProgress?(share: number): void;
  /** Called once its changes are on disk, or have been taken back. */
  onOutcome(outcome: { answer: Answer } | Refusal): void;
}

export type Finished = { job: Job; outcome: Outcome; session: string | null };

/** One player's requests, served in order. Lanes take turns, so that a large change in one holds up no other. */
export class Lane {
  readonly stacks = new UndoStacks();
  readonly jobs: Job[] = [];
  private running: { task: ReturnType<Job['start']>; author: Author; watcher: Watcher } | null = null;

  /** `session` is null for the server's own script. */
  constructor(
    readonly player: number,
    readonly session: string | null,
  ) {}

  /** Whether its first job has been started. */
  get isMidJob(): boolean {
    return this.running !== null;
  }

  cancel(request: number | undefined): void {
    if (this.running && this.jobs[0].request === request) this.running.watcher.isCancelled = true;
  }

  /** Starts the first job if need be, and gives whose its writes are. */
  prepare(nextStep: () => number, wake: () => void): Author {
    if (!this.running) {
      const [job] = this.jobs;
      const author = { step: nextStep(), player: this.player };
      const watcher = new Watcher((share) => job.onProgress?.(share), wake);
      this.running = { task: job.start(author, watcher), author, watcher };
    }
    return this.running.author;
  }

  /** Takes the prepared job one step on. */
  advance(): 'working' | 'waiting' | Finished {
    try {
      const { done, value } = (this.running as NonNullable<Lane['running']>).task.next();
      return done ? this.finish({ answer: value }) : value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.finish({ refusal: error.message, code: error.code });
    }
  }

  /** Gives up the first job where it is, even half done. */
  abandon(outcome: Outcome): Finished {
    this.running?.task.return(null);
    return this.finish(outcome);
  }

  private finish(outcome: Outcome): Finished {
    this.running = null;
    return { job: this.jobs.shift() as Job, outcome, session: this.session };
  }
}
