import type { Job, JobOutput, Jobs, JobWorker, StartWorker } from '../protocol/jobs';

/** Enough that a worker never waits for the host, and few enough that a turn of the head soon changes the order. */
const JOBS_PER_WORKER = 4;

interface Member {
  worker: JobWorker;
  waiting: ((output: JobOutput) => void)[];
}

export class WorkerPool {
  private readonly members: Member[];

  constructor(startWorker: StartWorker, size: number, onJobDone: () => void) {
    this.members = Array.from({ length: size }, () => {
      const waiting: Member['waiting'] = [];
      const worker = startWorker((output) => {
        waiting.shift()?.(output);
        onJobDone();
      });
      return { worker, waiting };
    });
  }

  get hasRoom(): boolean {
    return this.members.some(({ waiting }) => waiting.length < JOBS_PER_WORKER);
  }

  run<Type extends keyof Jobs>(
    type: Type,
    input: Jobs[Type]['input'],
    transfer: ArrayBuffer[],
    done: (output: Jobs[Type]['output']) => void,
  ): void {
    const member = this.members.reduce((idlest, other) =>
      other.waiting.length < idlest.waiting.length ? other : idlest,
    );
    member.waiting.push(done as Member['waiting'][number]);
    member.worker.post({ type, input } as Job, transfer);
  }
}
