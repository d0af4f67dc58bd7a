// The script of every worker. One file serves the host and its pool, so that it is fetched once.
import { loadAllBlocks } from '../../blocks/all-blocks';
import { clamp } from '../../core/math';
import { toInput } from '../../game/files/to-input';
import { Host } from '../../host/host';
import { serveJobs } from '../../host/jobs/serve-jobs';
import { TICKS_PER_SECOND } from '../../physics/player-motion';
import { receiveWithBlocks, sendWithBlocks } from './block-link';
import { holdLifeLock, HOST_NAME, talkTo } from './watch-worker';

/** Beyond this the host, not the pool, sets the pace. */
const MAX_POOL_WORKERS = 6;

const send = sendWithBlocks<object>((message, transfer) => self.postMessage(message, { transfer }));

function listen<Message extends object>(receive: (message: Message) => void): void {
  const inbox = receiveWithBlocks(receive, loadAllBlocks, reportError);
  self.onmessage = ({ data }: MessageEvent<Message>) => inbox(data);
}

function runHost(): void {
  // A message to oneself, unlike a nested timer, is not held back by 4 ms.
  const { port1: wakeUp, port2: alarm } = new MessageChannel();
  const host = new Host({
    send,
    // The page and the host keep a core each, where there are enough to go round.
    workerCount: clamp(navigator.hardwareConcurrency - 2, 2, MAX_POOL_WORKERS),
    startWorker: (onMessage, onDeath) =>
      talkTo(new Worker(location.href, { type: 'module' }), loadAllBlocks, onMessage, onDeath),
    nowMilliseconds: () => performance.now(),
    defer(task) {
      wakeUp.onmessage = task;
      alarm.postMessage(null);
    },
  });
  setInterval(() => host.tick(), 1000 / TICKS_PER_SECOND);
  listen(host.receive);
}

holdLifeLock();
if (self.name === HOST_NAME) runHost();
else listen(serveJobs({ send, toInput, crash: (error) => reportError(error) }));
