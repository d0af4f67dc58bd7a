import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../../protocol/jobs';
import { receiveWithBlocks, sendWithBlocks } from '../workers/block-link';

/** `script` is the built `terrain-thread.ts`. A village takes tens of milliseconds to lay out, which no tick should wait for. */
export function threadsOf(script: URL): StartWorker {
  return (onMessage, onDeath) => {
    const worker = new Worker(script, { execArgv: [] });
    const die = (error: unknown): void => onDeath(String(error));
    worker.on('message', receiveWithBlocks(onMessage, die)).on('error', die).unref();
    return {
      post: sendWithBlocks((message, transfer) => worker.postMessage(message, transfer)),
      stop: () => void worker.terminate(),
    };
  };
}
