// The library carries its code as text, and runs it from blobs. So no bundler has to know that it has workers, what the
// page and the workers share is fetched once, and it can come from another origin, which a worker's script cannot.
import { CodedError, messageOf } from '../../core/input-error';
import { memoize } from '../../core/memoize';
import type { NewWorker } from '../workers/new-worker';

/** One ES module. `scripts/text-chunks.ts` makes them. */
export interface TextChunk {
  /** It calls `importChunk` in place of `import()`. */
  code: string;
  /** Both are keyed by the text that stands for the chunk in `code`. */
  imports: Record<string, TextChunk>;
  lazyImports: Record<string, () => Promise<{ default: TextChunk }>>;
}

/** Every chunk imports this. Only the page knows where the bundler has put a chunk, so a worker asks the page. */
const LOADER = `
let locate = (wantedChunk) => new Promise((resolve, reject) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: { url, failure } }) => (port1.close(), url ? resolve(url) : reject(new Error(failure)));
  self.postMessage({ wantedChunk }, [port2]);
});
export const locateWith = (other) => (locate = other);
export const importChunk = async (name) => import(await locate(name));`;

const lazyImports: TextChunk['lazyImports'] = {};

const blobUrlOf = memoize((code: string) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));

const urlOf = memoize((chunk: TextChunk): string => {
  Object.assign(lazyImports, chunk.lazyImports);
  let { code } = chunk;
  for (const [specifier, imported] of Object.entries(chunk.imports)) code = code.replaceAll(specifier, urlOf(imported));
  return blobUrlOf(`${code}\nimport { importChunk } from '${blobUrlOf(LOADER)}';`);
});

const locate = async (name: string): Promise<string> => urlOf((await lazyImports[name]()).default);

const importBlob = <Module>(url: string): Promise<Module> => import(/* @vite-ignore */ /* webpackIgnore: true */ url);

export async function importOnPage<Module>(entry: TextChunk): Promise<Module> {
  try {
    (await importBlob<{ locateWith(locator: typeof locate): void }>(blobUrlOf(LOADER))).locateWith(locate);
    return await importBlob(urlOf(entry));
  } catch (cause) {
    const message = `Sunhewn could not start. A Content Security Policy must allow script-src blob: (${messageOf(cause)})`;
    throw new CodedError(message, 'unsupported', { cause });
  }
}

function answerWithChunk(event: MessageEvent<{ wantedChunk?: string } | null>): void {
  const wanted = event.data?.wantedChunk;
  if (!wanted) return;
  event.stopImmediatePropagation();
  const [port] = event.ports;
  locate(wanted).then(
    (url) => port.postMessage({ url }),
    (error) => port.postMessage({ failure: messageOf(error) }),
  );
}

export function workerFromChunk(entry: TextChunk): NewWorker {
  return (name) => {
    const worker = new Worker(urlOf(entry), { type: 'module', name });
    worker.addEventListener('message', answerWithChunk);
    return worker;
  };
}
