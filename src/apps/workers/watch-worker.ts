// A worker that is killed or closes itself fires no event. But its locks are let go, and that can be waited for.
import { messageOf } from '../../core/input-error';
import { receiveWithBlocks, sendWithBlocks } from './block-link';

/** A worker with this name is the host. */
export const HOST_NAME = 'host';

/** Call first thing in a watched worker. */
export function holdLifeLock(): void {
  // Only a secure page has locks.
  void navigator.locks?.request(`sunhewn-worker-${crypto.randomUUID()}`, (lock) => {
    self.postMessage(lock?.name);
    return new Promise(() => {});
  });
}

/** Passes on a worker's messages until it throws, dies or is stopped. `loadAll` loads every block on this thread. */
export function talkTo<Sent, Heard extends object>(
  worker: Worker,
  loadAll: () => Promise<void>,
  onMessage: (message: Heard) => void,
  onDeath: (cause: string) => void,
): { post(message: Sent, transfer?: ArrayBuffer[]): void; stop(): void } {
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
    worker.terminate();
  };
  const die = (cause: string): void => {
    if (isStopped) return;
    stop();
    onDeath(cause);
  };
  const inbox = receiveWithBlocks<Heard>(
    (message) => isStopped || onMessage(message),
    loadAll,
    (error) => die(messageOf(error)),
  );
  worker.onmessage = ({ data }: MessageEvent<Heard | string>) => {
    if (typeof data === 'string') void navigator.locks.request(data, () => die('a worker was stopped'));
    else inbox(data);
  };
  worker.onerror = (event) => {
    // Or the error would go on to kill whoever started the worker.
    event.preventDefault();
    console.error(`A worker failed: ${event.message}`);
    die(event.message || 'a worker could not be loaded');
  };
  return { post: sendWithBlocks((message, transfer) => worker.postMessage(message, transfer)), stop };
}
