import { QUICK_WORLD, usePages } from './pages';
import { serveOwnSite } from './own-site';

const { seed, terrain, ...settings } = QUICK_WORLD;
/** Options for a flat world that a software renderer draws at a playable rate. */
export const QUICK_GAME = {
  seed,
  terrain,
  settings: { ...settings, preset: 'minimal', viewDistance: 1, renderScale: 1 },
};

const PAGE = `<!doctype html><head></head><canvas width="160" height="120"></canvas>
<script type="module">
  import * as library from './library/index.js';
  const quick = ${JSON.stringify(QUICK_GAME)};
  const start = async (options) => (window.game = await library.createGame({ canvas: document.querySelector('canvas'), ...quick, ...options }));
  Object.assign(window, library, { start });
</script>`;

/** Gives a function that opens a page with a canvas. There, `start(options)` makes a quick game, which is `game`. */
export function useLibrary({ draws = true } = {}) {
  const site = usePages({ draws });
  return async ({ profile = undefined, port = undefined, before = undefined } = {}) => {
    port ??= await serveOwnSite({ pages: { '/game.html': PAGE } });
    profile ??= await site.newProfile();
    const page = await profile.newPage();
    if (before) await page.addInitScript(before);
    await page.goto(`http://127.0.0.1:${port}/game.html`);
    return { page, profile, port, site };
  };
}
