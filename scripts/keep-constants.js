/** The chunk that holds all that a worker's entry file imports. */
export const WORKER_CORE = 'worker-core';
/** In the library, the part of that which the page uses too. */
export const SHARED_CORE = 'shared-core';

/** An imported binding is looked up at every use as well. Only a constant has a name in capitals. */
function copyImportedConstants(code) {
  return code.replace(/^import \{(.+)\} from (.+);$/gm, (_, list, from) => {
    const copies = [];
    const renamed = list.replace(/(?<= as )[A-Z][A-Z\d_$]+(?=,|\s*$)/g, (name) => {
      copies.push(`const ${name} = ${name}$imported;`);
      return `${name}$imported`;
    });
    return [`import {${renamed}} from ${from};`, ...copies].join('\n');
  });
}

/**
 * A Vite plugin. V8 looks up an exported binding at every use, even a `const`, and a worker's script exports its
 * tables to the chunks that it loads later. This exports a copy of each, so that the script's own stays a constant.
 */
export const keepConstants = {
  name: 'keep-constants',
  renderChunk(code, { isEntry, name }) {
    if (!isEntry && name !== WORKER_CORE && name !== SHARED_CORE) return null;
    if (name === WORKER_CORE) code = copyImportedConstants(code);
    const constants = new Set(Array.from(code.matchAll(/^const ([\w$]+) =/gm), ([, name]) => name));
    return code.replace(/^export \{(.+)\};$/m, (_, list) => {
      const copies = [];
      const exports = list.split(',').map((entry) => {
        const [name, exportedAs = name] = entry.trim().split(' as ');
        if (!constants.has(name)) return entry;
        copies.push(`const ${name}$copy = ${name};`);
        return `${name}$copy as ${exportedAs}`;
      });
      return [...copies, `export { ${exports} };`].join('\n');
    });
  },
};
