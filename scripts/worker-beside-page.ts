import type { Plugin } from 'vite';

/**
 * A Vite plugin. Vite builds a worker by itself, so all that it shares with the page would be fetched twice. This
 * builds the one at `entry` as one more entry of the page's build, and the two then share chunks.
 */
export function workerBesidePage(entry: string): Plugin {
  return {
    name: 'worker-beside-page',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\?worker&url$/ },
      handler(id) {
        if (id !== `${entry}?worker&url`) return null;
        return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: entry })}`;
      },
    },
    // Vite sends every `import()` through a helper that expects a page.
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler(code) {
        const [asks, tells] = ['deps && deps.length > 0', 'window.dispatchEvent'];
        if (!code.includes(asks) || !code.includes(tells)) this.error("Vite's preload helper has changed.");
        return code.replace(asks, `self.document && ${asks}`).replace(tells, 'self.dispatchEvent');
      },
    },
  };
}
