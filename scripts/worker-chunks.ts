import type { Plugin, Rolldown } from 'vite';

const PREFIX = 'virtual:worker-chunk/';

/** A module whose default export is a `WorkerChunk`: see src/apps/workers/worker-chunks.ts. */
function asModule({ code, imports, dynamicImports }: Rolldown.OutputChunk, script: string): string {
  const idOf = (file: string): string => JSON.stringify(`${PREFIX}${script}/${file}`);
  const withoutImportCalls = code.replace(/\bimport\(["'`]\.\/([\w.-]+\.js)["'`]\)/g, 'importChunk("$1")');
  return `${imports.map((file, place) => `import chunk${place} from ${idOf(file)};`).join('\n')}
    export default {
      code: ${JSON.stringify(withoutImportCalls)},
      imports: { ${imports.map((file, place) => `"./${file}": chunk${place}`)} },
      lazyImports: { ${dynamicImports.map((file) => `"${file}": () => import(${idOf(file)})`)} },
    };`;
}

/** A blob has its address only once it is whole, so two chunks could not hold each other's. */
function refuseCycles(chunks: Rolldown.OutputChunk[]): void {
  for (const chunk of chunks) {
    const reached = new Set(chunk.imports);
    for (const file of reached) chunks.find(({ fileName }) => fileName === file)?.imports.forEach(reached.add, reached);
    if (reached.has(chunk.fileName)) throw new Error(`The worker's chunk ${chunk.fileName} is in a cycle of imports.`);
  }
}

/**
 * A Vite plugin that turns each chunk of a worker into a module of the page, which holds the chunk as text. The page's
 * modules import one another just as the chunks do, so what the worker loads lazily is fetched lazily.
 */
export function workerChunks(buildWorker: (script: string) => Promise<Rolldown.OutputChunk[]>): Plugin {
  const builds = new Map<string, Promise<Rolldown.OutputChunk[]>>();
  return {
    name: 'worker-chunks',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const [, script, file] = id.split('/');
      if (!builds.has(script)) builds.set(script, buildWorker(script));
      const chunks = await builds.get(script);
      if (!file) refuseCycles(chunks);
      return asModule(
        chunks.find(({ fileName, isEntry }) => (file ? fileName === file : isEntry)),
        script,
      );
    },
  };
}
