// A worker that is killed or closes itself fires no event. But its locks are let go, and that can be waited for.

/** Call first thing in a watched worker. */
export function holdLifeLock(): void {
  // Only a secure page has locks.
  void navigator.locks?.request(`sunhewn-worker-${crypto.randomUUID()}`, (lock) => {
    self.postMessage(lock?.name);
    return new Promise(() => {});
  });
}

/** Passes on a worker's messages until it throws or dies. Returns a function that stops it for good. */
export function watchWorker<Message extends object>(
  worker: Worker,
  onMessage: (message: Message) => void,
  onDeath: (cause: string) => void,
): () => void {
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
  worker.onmessage = ({ data }: MessageEvent<Message | string>) => {
    if (typeof data === 'string') void navigator.locks.request(data, () => die('a worker was stopped'));
    else if (!isStopped) onMessage(data);
  };
  worker.onerror = (event) => {
    // Or the error would go on to kill whoever started the worker.
    event.preventDefault();
    console.error(`A worker failed: ${event.message}`);
    die(event.message || 'a worker could not be loaded');
  };
  return stop;
}
