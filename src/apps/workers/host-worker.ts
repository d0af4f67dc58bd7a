import { clamp } from '../../core/math';
import { Host } from '../../host/host';
import type { SendToPage, ToHost } from '../../protocol/host-messages';
import type { JobOutput } from '../../protocol/jobs';

/** Beyond this the host, not the pool, sets the pace. */
const MAX_POOL_WORKERS = 6;

const send: SendToPage = (message, transfer) => self.postMessage(message, { transfer });

// A message to oneself, unlike a nested timer, is not held back by 4 ms.
const { port1: wakeUp, port2: alarm } = new MessageChannel();

const host = new Host({
  send,
  // The page and the host keep a core each, where there are enough to go round.
  workerCount: clamp(navigator.hardwareConcurrency - 2, 2, MAX_POOL_WORKERS),
  startWorker(onOutput) {
    const worker = new Worker(new URL('./pool-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<JobOutput>) => onOutput(data);
    worker.onerror = (event) => send({ type: 'failed', message: event.message || 'a worker could not be loaded' });
    return { post: (job, transfer) => worker.postMessage(job, transfer) };
  },
  nowMilliseconds: () => performance.now(),
  defer(task) {
    wakeUp.onmessage = task;
    alarm.postMessage(null);
  },
});

self.onmessage = ({ data }: MessageEvent<ToHost>) => host.receive(data);
