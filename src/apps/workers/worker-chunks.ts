// The library carries its workers' code as text, and runs it from blobs. So no bundler has to know that it has workers,
// and it can be served from another origin than the page's, which a worker's script cannot.
import { messageOf } from '../../core/input-error';
import { memoize } from '../../core/memoize';
import type { NewWorker } from './new-worker';

/** One ES module of a worker. `scripts/worker-chunks.ts` makes them. */
export interface WorkerChunk {
  /** It calls `importChunk` in place of `import()`. */
  code: string;
  /** Both are keyed by the text that stands for the chunk in `code`. */
  imports: Record<string, WorkerChunk>;
  lazyImports: Record<string, () => Promise<{ default: WorkerChunk }>>;
}

/** Only the page knows where the bundler has put a chunk, so a worker asks the page for its address. */
const IMPORT_CHUNK = `
function importChunk(wantedChunk) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { url, failure } }) => {
      port1.close();
      if (url) resolve(import(url));
      else reject(new Error(failure));
    };
    self.postMessage({ wantedChunk }, [port2]);
  });
}`;

const lazyImports: WorkerChunk['lazyImports'] = {};

const urlOf = memoize((chunk: WorkerChunk): string => {
  Object.assign(lazyImports, chunk.lazyImports);
  let { code } = chunk;
  for (const [specifier, imported] of Object.entries(chunk.imports)) code = code.replaceAll(specifier, urlOf(imported));
  return URL.createObjectURL(new Blob([code, IMPORT_CHUNK], { type: 'text/javascript' }));
});

function answerWithChunk(event: MessageEvent<{ wantedChunk?: string } | null>): void {
  const wanted = event.data?.wantedChunk;
  if (!wanted) return;
  event.stopImmediatePropagation();
  const [port] = event.ports;
  lazyImports[wanted]().then(
    (loaded) => port.postMessage({ url: urlOf(loaded.default) }),
    (error) => port.postMessage({ failure: messageOf(error) }),
  );
}

export function workerFromChunk(entry: WorkerChunk): NewWorker {
  return (name) => {
    const worker = new Worker(urlOf(entry), { type: 'module', name });
    worker.addEventListener('message', answerWithChunk);
    return worker;
  };
}
