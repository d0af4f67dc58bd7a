import { clamp } from '../../core/math';
import type { VerticalRange } from '../../engine/world/column';
import type { PaintedColumn } from '../../engine/world/column-painter';
import type { FromTerrainWorker, ToTerrainWorker } from '../../protocol/terrain-messages';
import type { Painter } from './painter';

const MAX_WORKERS = 4;
/** So that a worker has its next column while the page is busy with a frame. */
const COLUMNS_PER_WORKER = 4;
/** A column is given up after failing with this many workers, and so is a script after failing to start this often. */
const MAX_TRIES = 3;

interface Job {
  message: ToTerrainWorker;
  tries: number;
  resolve(column: PaintedColumn): void;
  reject(error: Error): void;
}

interface Member {
  worker: Worker;
  isReady: boolean;
  jobs: Map<number, Job>;
}

/** Shares columns among workers that call `serveTerrain`. A worker that fails is replaced, and its columns tried again. */
export function workerPainter(startWorker: () => Worker, range: VerticalRange, signal: AbortSignal): Painter {
  // Meshing needs the other cores.
  const size = clamp(navigator.hardwareConcurrency >> 1, 1, MAX_WORKERS);
  const members = new Set<Member>();
  const failedStarts: Error[] = [];
  let nextId = 0;
  signal.addEventListener('abort', () => members.forEach(({ worker }) => worker.terminate()));

  function start(): Member {
    const member: Member = { worker: startWorker(), isReady: false, jobs: new Map() };
    const { worker, jobs } = member;
    worker.addEventListener('message', ({ data }: MessageEvent<FromTerrainWorker | null>) => {
      if (data?.type === 'ready') {
        member.isReady = true;
        failedStarts.length = 0;
        for (const { message } of jobs.values()) worker.postMessage(message);
      } else if (data?.type === 'painted' || data?.type === 'threw') {
        const job = jobs.get(data.id);
        jobs.delete(data.id);
        if (data.type === 'painted') job?.resolve(data.column);
        else job?.reject(Object.assign(new Error(data.message), data.stack && { stack: data.stack }));
      }
    });
    worker.addEventListener('error', (event) => {
      // Or the error would go on to the page.
      event.preventDefault();
      dismiss(member, new Error(event.message || 'its worker could not be loaded'));
    });
    members.add(member);
    return member;
  }

  function dismiss(member: Member, cause: Error): void {
    member.worker.terminate();
    if (!members.delete(member)) return;
    if (!member.isReady) failedStarts.push(cause);
    for (const job of member.jobs.values()) {
      if (++job.tries < MAX_TRIES) assign(job);
      else job.reject(cause);
    }
  }

  function assign(job: Job): void {
    try {
      signal.throwIfAborted();
      if (failedStarts.length >= MAX_TRIES) throw failedStarts[0];
      const [idlest] = [...members].sort((a, b) => a.jobs.size - b.jobs.size);
      const member = members.size < size && idlest?.jobs.size !== 0 ? start() : idlest;
      member.jobs.set(job.message.id, job);
      if (member.isReady) member.worker.postMessage(job.message);
    } catch (error) {
      job.reject(error as Error);
    }
  }

  return {
    giveUp(x, z, cause) {
      for (const member of [...members]) {
        const job = [...member.jobs.values()].find(({ message }) => message.x === x && message.z === z);
        if (job && member.jobs.delete(job.message.id)) dismiss(member, cause);
      }
    },
    capacity: size * COLUMNS_PER_WORKER,
    paint: (x, z) =>
      new Promise((resolve, reject) => assign({ message: { id: nextId++, x, z, range }, tries: 0, resolve, reject })),
  };
}
