import type { StartHost } from '../../protocol/host-messages';
import { watchWorker } from '../workers/watch-worker';

export const startHost: StartHost = (onMessage, onDeath) => {
  const worker = new Worker(new URL('../workers/host-worker.ts', import.meta.url), { type: 'module' });
  return { post: (message) => worker.postMessage(message), stop: watchWorker(worker, onMessage, onDeath) };
};
