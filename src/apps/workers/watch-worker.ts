import { messageOf } from '../../core/input-error';
import { receiveWithBlocks, sendWithBlocks } from './block-link';
import { watchLifeSign } from './life-sign';
import type { GameBlockSet } from '../../engine/blocks/game-blocks';

/** What both a worker and a port have. */
export interface Line {
  postMessage(message: unknown, options?: StructuredSerializeOptions): void;
  onmessage: ((event: MessageEvent) => void) | null;
}

/** What a worker's owner holds of it. */
export interface WorkerEnd {
  line: Line;
  watchErrors(listener: (cause: string) => void): void;
  terminate(): void;
}

export function watchWorker(worker: Worker): WorkerEnd {
  return {
    line: worker,
    watchErrors(listener) {
      worker.onerror = (event) => {
        // Or the error would go on to the page.
        event.preventDefault();
        console.error(`A worker failed: ${event.message}`);
        listener(event.message || 'a worker could not be loaded');
      };
    },
    terminate: () => worker.terminate(),
  };
}

/** Passes on a worker's messages until it throws, dies or is stopped. */
export function talkTo<Sent, Heard extends object>(
  worker: WorkerEnd,
  gameBlocks: () => GameBlockSet | undefined,
  onMessage: (message: Heard) => void,
  onDeath: (cause: string) => void,
): { post(message: Sent, transfer?: ArrayBuffer[]): void; stop(): void } {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const stop = (): void => {
    lifetime.abort();
    worker.terminate();
  };
  const die = (cause: string): void => {
    if (signal.aborted) return;
    stop();
    onDeath(cause);
  };
  const inbox = receiveWithBlocks<Heard>(
    (message) => signal.aborted || onMessage(message),
    (error) => die(messageOf(error)),
  );
  worker.line.onmessage = ({ data }: MessageEvent<Heard | string>) => {
    if (typeof data === 'string') void watchLifeSign(data, () => die('a worker was stopped'), signal);
    else inbox(data);
  };
  worker.watchErrors(die);
  return {
    post: sendWithBlocks((message, transfer) => worker.line.postMessage(message, { transfer }), gameBlocks),
    stop,
  };
}
