import { createHash } from 'node:crypto';
import { minifySync, type Plugin, type Rolldown } from 'vite';

/** Whatever is reached only through these goes into `embed-packs.js`. */
const PACK_ENTRIES = /\/compat\/loading\/(apply-packs|shader-pack-at)\.ts$|worker-source\/planner$/;

/** For bundlers, which must see an `import()` to keep the second script. See src/apps/embed/pack-code.ts. */
const MODULE = `import './embed.js';
globalThis[Symbol.for('sunhewn.importPackCode')] = () => import('./embed-packs.js');
`;

/** A classic script is read in its page's encoding, whatever that is. */
function toAscii(code: string): string {
  return code.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Also renames each chunk's `exports` and `require`, which would make tools take the script for CommonJS. */
function shortened(fileName: string, code: string): string {
  const result = minifySync(fileName, code, { compress: false });
  if (result.errors.length > 0) throw new Error(`${fileName}: ${result.errors[0].message}`);
  return result.code;
}

function asFunctions(chunks: Rolldown.OutputChunk[]): string {
  return `{${chunks.map(({ fileName, code }) => `"./${fileName}"(exports,require){${code}\n}`).join()}}`;
}

/**
 * A Vite plugin that joins a build's CommonJS chunks into two classic scripts: `embed.js`, which is all that a view
 * without packs needs, and `embed-packs.js`. ES modules would not do, since from another origin they need CORS.
 */
export const embedScripts: Plugin = {
  name: 'embed-scripts',
  enforce: 'post',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
    const [entry] = needed;
    for (const { imports, dynamicImports } of needed) {
      for (const chunk of chunks) {
        const isForPacks = chunk.moduleIds.some((id) => PACK_ENTRIES.test(id));
        if (imports.includes(chunk.fileName) || (dynamicImports.includes(chunk.fileName) && !isForPacks))
          needed.add(chunk);
      }
    }
    const [own, packs] = [[...needed], chunks.filter((chunk) => !needed.has(chunk))].map(asFunctions);
    // The two scripts know each other's minified names, so those of different builds must not meet.
    const hash = createHash('sha256').update(own).update(packs).digest('hex').slice(0, 12);
    const shelf = `globalThis[Symbol.for("sunhewn.packCode.${hash}")]`;
    const files = {
      'embed.js': `(()=>{"use strict";const hasPackCode=()=>Boolean(${shelf}),chunks=${own},loaded={};
function load(name){if(!loaded[name])(chunks[name]??${shelf}[name])(loaded[name]={},load);return loaded[name]}
load("./${entry.fileName}")})();\n`,
      'embed-packs.js': `"use strict";${shelf}=${packs};\n`,
    };
    for (const { fileName } of chunks) Reflect.deleteProperty(bundle, fileName);
    for (const [fileName, code] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName, source: toAscii(shortened(fileName, code)) });
    this.emitFile({ type: 'asset', fileName: 'embed-module.js', source: MODULE });
  },
};
