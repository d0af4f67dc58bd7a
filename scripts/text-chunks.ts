import type { Plugin, Rolldown } from 'vite';

const PREFIX = 'virtual:text-chunk/';
const LAZY_IMPORTS = '.lazy';

const idOf = (file: string): string => PREFIX + file.replace(/\.js$/, '');

/**
 * Apart from the chunk's text, so that it comes before every text. A game's bundler lists the same files at the top of
 * its script, and gzip finds a repeat only within 32 KB.
 */
function listLazyImports({ dynamicImports }: Rolldown.OutputChunk): string {
  return `export default { ${dynamicImports.map((file) => `"${file}": () => import("${idOf(file)}")`)} };`;
}

/** A module whose default export is a `TextChunk`: see src/apps/library/text-chunks.ts. */
function asModule({ code, fileName, imports }: Rolldown.OutputChunk): string {
  const withoutImportCalls = code.replace(/\bimport\(["'`]\.\/([\w.-]+\.js)["'`]\)/g, 'importChunk("$1")');
  return `import lazyImports from "${idOf(fileName)}${LAZY_IMPORTS}";
    ${imports.map((file, place) => `import chunk${place} from "${idOf(file)}";`).join('\n')}
    export default {
      lazyImports,
      code: ${JSON.stringify(`${withoutImportCalls}\n//# sourceURL=sunhewn/${fileName}`)},
      imports: { ${imports.map((file, place) => `"./${file}": chunk${place}`)} },
    };`;
}

/** A blob has its address only once it is whole, so two chunks could not hold each other's. */
function refuseCycles(chunks: Rolldown.OutputChunk[]): void {
  for (const chunk of chunks) {
    const reached = new Set(chunk.imports);
    for (const file of reached) chunks.find(({ fileName }) => fileName === file)?.imports.forEach(reached.add, reached);
    if (reached.has(chunk.fileName)) throw new Error(`The chunk ${chunk.fileName} is in a cycle of imports.`);
  }
}

/**
 * A Vite plugin that turns each chunk of another build into a module that holds it as text. These modules import one
 * another just as the chunks do, so what is loaded lazily is fetched lazily.
 */
export function textChunks(buildChunks: () => Promise<Rolldown.OutputChunk[]>): Plugin {
  let chunks: Rolldown.OutputChunk[] = [];
  return {
    name: 'text-chunks',
    buildStart: async () => refuseCycles((chunks = await buildChunks())),
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      const chunk = chunks.find(({ fileName }) => `\0${idOf(fileName)}` === id.replace(LAZY_IMPORTS, ''));
      return chunk ? (id.endsWith(LAZY_IMPORTS) ? listLazyImports : asModule)(chunk) : null;
    },
  };
}
