import { InputError } from '../core/input-error';
import type { Job, JobOutput, Jobs, JobWorker, StartWorker } from '../protocol/jobs';

/** Enough that a worker never waits for the host, and few enough that a turn of the head soon changes the order. */
const JOBS_PER_WORKER = 4;
/** After this many deaths with no job done between them, the fault is in a job, and another worker would die too. */
const MAX_DEATHS_IN_A_ROW = 12;

export interface JobHandlers<Output> {
  done(output: Output): void;
  /** Its worker died. Its input went with it, so whoever still wants the job must make it again. */
  lost(): void;
  refused?(message: string): void;
  progress?(share: number): void;
}

interface Member {
  worker: JobWorker;
  waiting: JobHandlers<JobOutput>[];
}

const UNHEEDED: JobHandlers<JobOutput> = { done() {}, lost() {}, refused() {} };

/** What a pool needs from the host. */
export interface PoolOwner {
  startWorker: StartWorker;
  /** Called whenever a job has ended, one way or the other. */
  onChange(): void;
  onFailure(cause: string): void;
}

export class WorkerPool {
  /** What a worker that replaces a dead one is told first: the latest job of each type. */
  readonly setupJobs = new Map<Job['type'], Job>();
  private readonly members: Member[];
  private deathsInARow = 0;

  constructor(
    private readonly owner: PoolOwner,
    readonly size: number,
  ) {
    this.members = Array.from({ length: size }, (_, place) => this.recruit(place));
  }

  get hasRoom(): boolean {
    return this.members.some(({ waiting }) => waiting.length < JOBS_PER_WORKER);
  }

  run<Type extends keyof Jobs>(
    type: Type,
    input: Jobs[Type]['input'],
    transfer: ArrayBuffer[],
    handlers: JobHandlers<Jobs[Type]['output']>,
  ): void {
    const member = this.members.reduce((idlest, other) =>
      other.waiting.length < idlest.waiting.length ? other : idlest,
    );
    member.waiting.push(handlers as Member['waiting'][number]);
    member.worker.post({ type, input } as Job, transfer);
  }

  /** For a job that transfers nothing, and so can be given again if its worker dies. */
  runUntilAnswered<Type extends keyof Jobs>(
    type: Type,
    input: Jobs[Type]['input'],
    handlers: Omit<JobHandlers<Jobs[Type]['output']>, 'lost'>,
  ): void {
    this.run(type, input, [], { ...handlers, lost: () => this.runUntilAnswered(type, input, handlers) });
  }

  /** For a long job on a file, which is not tried twice: a worker that dies of it has run out of memory. */
  ask<Type extends keyof Jobs>(
    type: Type,
    input: Jobs[Type]['input'],
    progress?: (share: number) => void,
  ): Promise<Jobs[Type]['output']> {
    return new Promise((done, reject) =>
      this.run(type, input, [], {
        done,
        progress,
        refused: (message) => reject(new InputError(message)),
        lost: () => reject(new InputError('The file could not be handled: the browser may have run out of memory.')),
      }),
    );
  }

  /** Gives a job to every worker, now and to come. */
  setUpAll(job: Job): void {
    this.setupJobs.set(job.type, job);
    for (const member of this.members) this.sendSetupJob(member, job);
  }

  stop(): void {
    for (const { worker } of this.members) worker.stop();
  }

  private sendSetupJob({ worker, waiting }: Member, job: Job): void {
    waiting.push(UNHEEDED);
    worker.post(job, []);
  }

  private recruit(place: number): Member {
    const { startWorker, onChange, onFailure } = this.owner;
    const waiting: Member['waiting'] = [];
    const worker = startWorker(
      (message) => {
        if ('progress' in message) return waiting[0]?.progress?.(message.progress);
        const handlers = waiting.shift();
        if (handlers !== UNHEEDED) this.deathsInARow = 0;
        if ('output' in message) handlers?.done(message.output);
        else (handlers?.refused ?? onFailure)(message.refusal);
        onChange();
      },
      (cause) => {
        if (++this.deathsInARow > MAX_DEATHS_IN_A_ROW) return onFailure(cause);
        this.members[place] = this.recruit(place);
        for (const job of waiting.splice(0)) job.lost();
        onChange();
      },
    );
    for (const job of this.setupJobs.values()) this.sendSetupJob({ worker, waiting }, job);
    return { worker, waiting };
  }
}
