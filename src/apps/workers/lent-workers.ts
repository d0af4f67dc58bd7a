// The page starts the host's workers for it. On a busy machine, Chromium sometimes hangs as it stops a worker that has
// workers of its own, and then never frees it.
import type { WorkerEnd } from './watch-worker';

/** The host talks to the worker over `line`. Over `control`, it hears of an error, and says when to stop. */
export interface WorkerWanted {
  line: MessagePort;
  control: MessagePort;
}

/** Call on the host. */
export function borrowWorker(): WorkerEnd {
  const [line, control] = [new MessageChannel(), new MessageChannel()];
  const wanted: WorkerWanted = { line: line.port2, control: control.port2 };
  self.postMessage(wanted, { transfer: [line.port2, control.port2] });
  return {
    line: line.port1,
    watchErrors: (listener) => (control.port1.onmessage = ({ data }: MessageEvent<string>) => listener(data)),
    terminate() {
      control.port1.postMessage(null);
      for (const { port1 } of [line, control]) port1.close();
    },
  };
}

/** Call on the page. Returns a function that stops the worker. */
export function lendWorker(worker: WorkerEnd, { line, control }: WorkerWanted): () => void {
  const stop = (): void => {
    worker.terminate();
    control.close();
  };
  worker.line.postMessage(null, { transfer: [line] });
  worker.watchErrors((cause) => control.postMessage(cause));
  control.onmessage = stop;
  return stop;
}
