import { readFileSync } from 'node:fs';
import { globalNameShortener, shortenLocalNames } from './shorten-glsl-names.js';
import { readSources } from './sources.js';

/** A space between two of either kind may be all that keeps two tokens apart, as in `float x` or `a - -b`. */
const NEEDLESS_SPACE = /(?<![\w.]) (?=[\w.])|(?<=[\w.]) (?![\w.])|(?<=[(){}[\],;]) | (?=[(){}[\],;])/g;

/** The same tokens, without comments, blank lines or needless spaces. A directive keeps its spaces, which matter. */
export function minifyGlsl(source) {
  return source
    .replace(/\\\r?\n/g, '')
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter((line) => line !== '')
    .map((line) => `${line.startsWith('#') ? line : line.replace(NEEDLESS_SPACE, '')}\n`)
    .join('');
}

/** `1.0` as `1.`, and `0.5` as `.5`. */
const dropZeros = (code) => code.replace(/(?<![\w.])(\d+\.)0(?![\w.])/g, '$1').replace(/(?<![\w.])0(?=\.\d)/g, '');

/** Only a directive needs a line of its own. */
const joinLines = (code) => code.replace(/(?<=^[^#\n]*[;,{}])\n(?=[^#])/gm, '');

let shortenGlobalNames;

/** A Vite plugin that minifies the shaders that are imported as text. The development server leaves them readable. */
export const minifyShaders = {
  name: 'minify-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.glsl?raw')) return null;
    shortenGlobalNames ??= globalNameShortener(
      readSources(/\.glsl$/).map(minifyGlsl),
      readSources(/(?<!\.test)\.tsx?$/).join('\n'),
    );
    const code = minifyGlsl(readFileSync(id.slice(0, -'?raw'.length), 'utf8'));
    return `export default ${JSON.stringify(joinLines(dropZeros(shortenGlobalNames(shortenLocalNames(code)))))}`;
  },
};
