import { basename } from 'node:path';
import type { Plugin } from 'vite';

const LIST_OF_EXPORTS = /\bexport\{([^}]*)\};?(?=\s*$)/;

/** The minifier hands names out with the first letter changing fastest, and lists in that order compress best. */
const byLastLetter = (a: string, b: string): number => (`${a.slice(1)} ${a}` < `${b.slice(1)} ${b}` ? -1 : 1);

/**
 * Exports each binding of a minified chunk under the name that it has there, so `export{Sw as vt}` becomes
 * `export{Sw}`. `chunks` has each file's code by its name, all in one folder.
 */
export function withPlainExports(chunks: Map<string, string>, file: string): Map<string, string> {
  const entries = LIST_OF_EXPORTS.exec(chunks.get(file) ?? '')?.[1].split(',') ?? [];
  const locals = new Map(entries.map((entry) => entry.split(' as ')).map(([local, name = local]) => [name, local]));
  const localOf = (name: string): string => {
    const local = locals.get(name);
    if (!local) throw new Error(`${file} has no export ${name}.`);
    return local;
  };
  const path = `["'\`]\\./${file.replaceAll('.', '\\.')}["'\`]`;
  const imports = new RegExp(`(?<=\\bimport\\{)[^}]*(?=\\}from${path})`, 'g');
  // A module that is in this chunk, but is asked for by `import()`, is one of the chunk's exports.
  const lazyImports = new RegExp(
    `(?<=\\bimport\\(${path}\\))(?:(\\.then\\([\\w$]+=>[\\w$]+\\.)([\\w$]+)(?=\\)))?`,
    'g',
  );
  const renameImports = (list: string): string =>
    list
      .split(',')
      .map((entry) => entry.split(' as '))
      .map(([name, alias = name]) => [localOf(name), alias])
      .sort(([a], [b]) => byLastLetter(a, b))
      .map((names) => names.join(' as '))
      .join();
  const rewrite = (code: string): string =>
    code.replace(imports, renameImports).replace(lazyImports, (_, opening, name) => opening + localOf(name));
  const exported = `export{${[...new Set(locals.values())].sort(byLastLetter)}};`;
  return new Map(
    [...chunks].map(([name, code]) => [
      name,
      name === file ? code.replace(LIST_OF_EXPORTS, () => exported) : rewrite(code),
    ]),
  );
}

/** A Vite plugin, for the chunks of these names. Only other chunks may import them. */
export function plainExports(names: string[]): Plugin {
  return {
    name: 'plain-exports',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const codes = chunks
          .filter(({ name }) => names.includes(name))
          .map(({ fileName }) => basename(fileName))
          .reduce(withPlainExports, new Map(chunks.map(({ fileName, code }) => [basename(fileName), code])));
        for (const chunk of chunks) chunk.code = codes.get(basename(chunk.fileName)) as string;
      },
    },
  };
}
