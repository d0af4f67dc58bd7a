// What every worker runs. One file serves the host and its pool, so that it is fetched once.
import type { Cache } from '../../core/cache';
import { HOST_NAME } from '../../core/host-name';
import { clamp } from '../../core/math';
import { Host } from '../host/host';
import { serveJobs, type WorkerPlatform } from '../host/serve-jobs';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { ToHost } from '../../protocol/host-messages';
import type { Job } from '../../protocol/jobs';
import { receivedGameBlocks, receiveWithBlocks, sendWithBlocks } from './block-link';
import { borrowWorker } from './lent-workers';
import { showLifeSign } from './life-sign';
import { type Line, talkTo } from './watch-worker';
import { HOST_BLOCK_SETS } from '../host/host-block-sets';
import { registerContent } from '../../content/register';

/** Beyond this the host, not the pool, sets the pace. */
const MAX_POOL_WORKERS = 6;

/** Returns a function that answers. */
function listen<Message extends object>(
  owner: Line,
  receive: (message: Message) => void,
): ReturnType<typeof sendWithBlocks> {
  const inbox = receiveWithBlocks(receive, reportError);
  void showLifeSign((sign) => owner.postMessage(sign));
  owner.onmessage = ({ data }: MessageEvent<Message>) => inbox(data);
  return sendWithBlocks((message, transfer) => owner.postMessage(message, { transfer }));
}

function runHost(): void {
  // A message to oneself, unlike a nested timer, is not held back by 4 ms.
  const { port1: wakeUp, port2: alarm } = new MessageChannel();
  const host: Host = new Host({
    send: listen(self, (message: ToHost) => host.receive(message)),
    // The page and the host keep a core each, where there are enough to go round.
    workerCount: clamp(navigator.hardwareConcurrency - 2, 2, MAX_POOL_WORKERS),
    startWorker: (onMessage, onDeath) => talkTo(borrowWorker(), receivedGameBlocks, onMessage, onDeath),
    nowMilliseconds: () => performance.now(),
    loadDial: async () => (await import('./dial')).dial,
    sourceOnServer: async (joining, world) => (await import('./dial')).sourceOnServer(joining, world),
    defer(task) {
      wakeUp.onmessage = task;
      alarm.postMessage(null);
    },
  });
  setInterval(() => host.tick(), 1000 / TICKS_PER_SECOND);
}

/** The script's name has a hash of all its code. */
async function openCache(): Promise<Cache> {
  return new (await import('../storage/browser-cache')).BrowserCache(location.pathname);
}

const loadInputs: WorkerPlatform['loadInputs'] = () => import('../../compat/loading/to-input');

function runJobs(line: Line): void {
  const send = listen(line, (job: Job) => serve(job));
  const serve = serveJobs({ send, loadInputs, openCache, crash: (error) => reportError(error) });
}

export function runWorker(): void {
  registerContent(HOST_BLOCK_SETS);
  if (self.name === HOST_NAME) runHost();
  else self.onmessage = ({ ports: [line] }) => runJobs(line);
}
