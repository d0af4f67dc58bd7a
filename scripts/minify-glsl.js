import { readFileSync } from 'node:fs';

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

/** A Vite plugin that minifies the shaders that are imported as text. The development server leaves them readable. */
export const minifyShaders = {
  name: 'minify-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.glsl?raw')) return null;
    return `export default ${JSON.stringify(minifyGlsl(readFileSync(id.slice(0, -'?raw'.length), 'utf8')))}`;
  },
};
