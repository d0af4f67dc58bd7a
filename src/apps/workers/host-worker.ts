import { clamp } from '../../core/math';
import { Host } from '../../host/host';
import { TICKS_PER_SECOND } from '../../physics/player-motion';
import type { SendToPage, ToHost } from '../../protocol/host-messages';
import { holdLifeLock, watchWorker } from './watch-worker';

/** Beyond this the host, not the pool, sets the pace. */
const MAX_POOL_WORKERS = 6;

const send: SendToPage = (message, transfer) => self.postMessage(message, { transfer });

// A message to oneself, unlike a nested timer, is not held back by 4 ms.
const { port1: wakeUp, port2: alarm } = new MessageChannel();

const host = new Host({
  send,
  // The page and the host keep a core each, where there are enough to go round.
  workerCount: clamp(navigator.hardwareConcurrency - 2, 2, MAX_POOL_WORKERS),
  startWorker(onOutput, onDeath) {
    const worker = new Worker(new URL('./pool-worker.ts', import.meta.url), { type: 'module' });
    watchWorker(worker, onOutput, onDeath);
    return { post: (job, transfer) => worker.postMessage(job, transfer) };
  },
  nowMilliseconds: () => performance.now(),
  defer(task) {
    wakeUp.onmessage = task;
    alarm.postMessage(null);
  },
});

holdLifeLock();
setInterval(() => host.tick(), 1000 / TICKS_PER_SECOND);
self.onmessage = ({ data }: MessageEvent<ToHost>) => host.receive(data);
