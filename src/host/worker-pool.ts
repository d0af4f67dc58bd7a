import type { Job, JobOutput, Jobs, JobWorker, StartWorker } from '../protocol/jobs';

/** Enough that a worker never waits for the host, and few enough that a turn of the head soon changes the order. */
const JOBS_PER_WORKER = 4;
/** After this many deaths with no job done between them, the fault is in a job, and another worker would die too. */
const MAX_DEATHS_IN_A_ROW = 12;

export interface JobHandlers<Output> {
  done(output: Output): void;
  /** Its worker died. Its input went with it, so whoever still wants the job must make it again. */
  lost(): void;
}

interface Member {
  worker: JobWorker;
  waiting: JobHandlers<JobOutput>[];
}

export class WorkerPool {
  private readonly members: Member[];
  private deathsInARow = 0;

  /** `onChange` is called whenever a job has ended, one way or the other. */
  constructor(
    private readonly startWorker: StartWorker,
    size: number,
    private readonly onChange: () => void,
    private readonly onFailure: (cause: string) => void,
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

  private recruit(place: number): Member {
    const waiting: Member['waiting'] = [];
    const worker = this.startWorker(
      (output) => {
        this.deathsInARow = 0;
        waiting.shift()?.done(output);
        this.onChange();
      },
      (cause) => {
        if (++this.deathsInARow > MAX_DEATHS_IN_A_ROW) return this.onFailure(cause);
        this.members[place] = this.recruit(place);
        for (const job of waiting.splice(0)) job.lost();
        this.onChange();
      },
    );
    return { worker, waiting };
  }
}
