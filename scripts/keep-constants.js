/** The chunk that holds all that a worker's entry file imports. */
export const WORKER_CORE = 'worker-core';

/**
 * A Vite plugin. V8 looks up an exported binding at every use, even a `const`, and a worker's script exports its
 * tables to the chunks that it loads later. This exports a copy of each, so that the script's own stays a constant.
 */
export const keepConstants = {
  name: 'keep-constants',
  renderChunk(code, { isEntry, name }) {
    if (!isEntry && name !== WORKER_CORE) return null;
    const constants = new Set(Array.from(code.matchAll(/^const ([\w$]+) =/gm), ([, name]) => name));
    return code.replace(/^export \{(.+)\};$/m, (_, list) => {
      const exports = list.split(',').map((entry) => {
        const [name, exportedAs = name] = entry.trim().split(' as ');
        return constants.has(name)
          ? `const ${name}$copy = ${name}; export { ${name}$copy as ${exportedAs} };`
          : `export { ${entry} };`;
      });
      return exports.join('\n');
    });
  },
};
