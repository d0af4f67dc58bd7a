// The main jobs, in Firefox and WebKit; the other tests cover them in Chromium. An engine that is not installed is skipped, unless REQUIRE_ALL_BROWSERS is set.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findEngine } from '../scripts/find-engine.js';
import { worldOptionsOf } from '../src/client/launch';
import { loadGenerator } from '../src/content/terrain/load-generator';
import { formatState } from '../src/engine/blocks/states';
import { blockAt } from '../src/engine/world/paletted-blocks';
import { openTab } from './support/engines';
import { QUICK_GAME } from './support/library';
import { likeIos } from './support/like-ios';
import { serveOwnSite } from './support/own-site';
import { atLowFrameRate, QUICK_TITLE, QUICK_WORLD, withoutDrawing } from './support/pages';
import { Picture } from './support/picture';
import { sampleColumns } from './support/sample-columns';
import { cottage, resourcePack } from './support/small-imports';

const PATIENCE = { timeout: 40_000, interval: 100 };

function recordErrors() {
  const record = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
}

/** The menus need a window of some size, but every pixel of the world costs a software renderer dearly. */
function withSmallCanvas() {
  document.head.insertAdjacentHTML('beforeend', '<style>canvas#world { width: 160px; height: 120px }</style>');
}

const SET_UP = [recordErrors, atLowFrameRate, withSmallCanvas].map((inPage) => `(${inPage})();`).join('');

const SEED = 'sunhewn';
let madeInNode;

function hashOf(states) {
  let hash = 0;
  for (const state of states) for (let at = 0; at < state.length; at++) hash = (hash * 31 + state.charCodeAt(at)) | 0;
  return hash;
}

/** A column of each biome and each kind of landmark. */
async function makeInNode() {
  const generator = await loadGenerator(worldOptionsOf({ seed: SEED }));
  await generator.loadParts();
  const hashes = Array.from(sampleColumns(generator, 0, 0).values(), (place) => {
    const states = generator.generate(...place).sections.flatMap((section) => {
      const named = { ...section, palette: section.palette.map(formatState) };
      return Array.from({ length: 4096 }, (_, cell) => blockAt(named, cell));
    });
    return [place.join(), hashOf(states)];
  });
  return { spawn: generator.findView('spawn').position, hashes: Object.fromEntries(hashes) };
}

describe.each(['Firefox', 'WebKit'])('in %s', (engine) => {
  if (!findEngine(engine)) {
    const message = `${engine} is missing, so the main jobs are not tested in it. On Debian, as root: node scripts/setup.js engines`;
    test('the main jobs work', ({ skip }) => {
      if (process.env.REQUIRE_ALL_BROWSERS) throw new Error(message);
      console.warn(message);
      skip(message);
    });
    return;
  }

  const lifetime = new AbortController();
  let tab;
  beforeAll(async () => void (tab = await openTab(engine, lifetime.signal)));
  afterAll(() => lifetime.abort());

  const until = (inPage, sent?) => vi.waitUntil(() => tab.evaluate(inPage, sent), PATIENCE);
  const game = (name, ...values) => tab.evaluate(([method, sent]) => window.sunhewn[method](...sent), [name, values]);
  const blockAt = (...cell) => expect.poll(() => game('getBlock', ...cell), PATIENCE);
  const untilText = (text) => until((sent) => document.body.innerText.includes(sent), text);

  /** Fails the test on any uncaught error. Returns the site's address. */
  async function visit(link, { pages = {}, script = '' } = {}) {
    const url = `http://127.0.0.1:${await serveOwnSite({ pages, script: SET_UP + script })}/`;
    onTestFinished(async () => {
      const errors = await tab.evaluate(() => sessionStorage.errors ?? '');
      await tab.goto('about:blank');
      expect(errors).toBe('');
    });
    await tab.goto(url + (typeof link === 'string' ? link : `?${new URLSearchParams(link)}`));
    return url;
  }

  async function settle() {
    await until(() => {
      const alert = document.querySelector('.cover [role=alert]');
      if (alert) throw new Error(alert.textContent);
      return Boolean(window.sunhewn);
    });
    await game('settled');
  }

  /** With a real click, where it shows. */
  async function clickButton(name) {
    const place = await until((sent) => {
      const button = [...document.querySelectorAll('button')].findLast(({ innerText }) => innerText.startsWith(sent));
      button?.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
      return button ? [x + width / 2, y + height / 2] : null;
    }, name);
    await tab.click(...place);
  }

  async function chooseFile(name, bytes) {
    const folder = mkdtempSync(join(tmpdir(), 'sunhewn-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, name), bytes);
    await tab.choose('input[type=file]:not([webkitdirectory])', join(folder, name));
  }

  /** A transaction that reads waits for those before it that write. */
  const untilStored = (store) =>
    until(async (name) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('sunhewn'));
      return done(database.transaction(name).objectStore(name).count()).finally(() => database.close());
    }, store);

  async function picture() {
    const url = await tab.evaluate(async () => {
      const png = await (window.sunhewn ?? document.querySelector('sunhewn-view').game).screenshot();
      const reader = new FileReader();
      await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(png));
      return reader.result;
    });
    return new Picture(Buffer.from(url.split(',')[1], 'base64'));
  }

  /** Red, green or blue: whichever is strongest there, by shares of the picture's width and height. */
  function hueAt(shown, right, down) {
    const color = shown.pixel(shown.width * right, shown.height * down);
    return ['red', 'green', 'blue'][color.indexOf(Math.max(...color))];
  }

  test('a world is created, built in by mouse and keys, and is whole after a reload', async () => {
    // WebKitGTK's driver sends no clicks while the pointer is locked, so it plays as an iPad does.
    await visit(QUICK_TITLE, { script: engine === 'WebKit' ? `(${likeIos})()` : '' });
    await clickButton('Worlds');
    await clickButton('New world');
    await until(() => document.activeElement.localName === 'input');
    await tab.press('q');
    await tab.evaluate(() => {
      const terrain = Object.assign(document.querySelector('form select'), { value: 'flat' });
      terrain.dispatchEvent(new Event('change', { bubbles: true }));
    });
    await clickButton('Create');
    await settle();
    await game('setTime', '12:00');
    const shown = await picture();
    expect([hueAt(shown, 0.2, 0.05), hueAt(shown, 0.2, 0.95)]).toEqual(['blue', 'green']);

    await tab.click(5, 100);
    await until(() => Boolean(document.querySelector('.crosshair')));
    await tab.press('6');
    await game('teleport', { position: [0.5, 142.62, 0.5], yaw: 0, pitch: 40 });
    await tab.click(5, 100, 'right');
    await blockAt(0, 141, 2).toBe('minecraft:bricks');
    // This one's code is fetched only now.
    await game('setBlock', 20, 141, 2, 'netherrack');
    await expect.poll(() => untilStored('columns'), PATIENCE).toBe(2);

    await tab.reload();
    await settle();
    await blockAt(0, 141, 2).toBe('minecraft:bricks');
    await blockAt(20, 141, 2).toBe('minecraft:netherrack');
    await tab.press('Escape');
    await clickButton('Save and quit');
    await until(() => /Continue\s+q/.test(document.body.innerText));
  });

  test('the latest generator makes the same blocks and finds the same spawn as in Node', async () => {
    const { spawn, hashes } = await (madeInNode ??= makeInNode());
    await visit({ ...QUICK_TITLE, seed: SEED }, { script: `(${withoutDrawing})();window.hashOf = ${hashOf};` });
    await settle();
    const { position } = await game('findSpawn');
    const made = await tab.evaluate(async (places) => {
      const found = {};
      for (const place of places) {
        const [x, z] = place.split(',').map((column) => column * 16);
        const { palette, cells } = await window.sunhewn.getBlocks([x, 0, z], [x + 15, 319, z + 15]);
        found[place] = window.hashOf(Array.from(cells, (cell) => palette[cell]));
      }
      return found;
    }, Object.keys(hashes));
    expect([position, made]).toEqual([spawn, hashes]);
  });

  test('a schematic opens, and keeps an edit', async () => {
    await visit(QUICK_TITLE);
    await clickButton('Open a Minecraft file');
    await chooseFile('cottage.schem', cottage());
    await settle();
    await blockAt(1, 0, 0).toContain('minecraft:chest[facing=south');
    expect(hueAt(await picture(), 0.5, 0.6)).toBe('red');
    await game('setBlock', 1, 1, 0, 'gold_block');
    await untilStored('columns');
    await untilStored('sources');

    await tab.reload();
    await settle();
    await blockAt(1, 1, 0).toBe('minecraft:gold_block');
    await blockAt(2, 0, 1).toBe('create:cog[axis=x]');
  });

  test('a resource pack is added and remembered, and a shader pack draws', async () => {
    const url = await visit({ ...QUICK_WORLD, time: '12:00' });
    await settle();
    await game('setBlock', 0, 142, 2, 'bricks');
    const bricks = () => expect.poll(async () => (await game('settled'), hueAt(await picture(), 0.5, 0.5)), PATIENCE);
    await bricks().toBe('red');
    await tab.press('Escape');
    await clickButton('Settings');
    await clickButton('Resource packs');
    await chooseFile('green.zip', resourcePack([20, 220, 20]));
    await untilText('<i>Plain</i>');
    await bricks().toBe('green');
    await untilStored('packs');

    await tab.reload();
    await settle();
    await bricks().toBe('green');
    const plain = await picture();
    await tab.goto(`${url}?${new URLSearchParams({ ...QUICK_WORLD, shaderPack: 'examples/sunhewn-starter.zip' })}`);
    await settle();
    await expect.poll(async () => (await picture()).shareChanged(plain, 12), PATIENCE).toBeGreaterThan(0.3);
    await bricks().toBe('green');
  });

  test('an embedded view draws the file that it was given before its script had loaded, and then follows src', async () => {
    const blog = `<!doctype html><head></head>
      <sunhewn-view preset="low" shadows="off" antialiasing="off" view-distance="1" style="width: 160px"></sunhewn-view>
      <script>
        const view = document.querySelector('sunhewn-view');
        view.addEventListener('load', () => (window.loaded = view.getAttribute('src')));
        view.src = 'examples/lighthouse.schem';
      </script>
      <script src="embed.js"></script>`;
    await visit('blog', { pages: { '/blog': blog } });
    expect(await until(() => window.loaded)).toBe('examples/lighthouse.schem');
    expect(new Set((await picture()).pixels.map(String)).size).toBeGreaterThan(300);

    await tab.evaluate(() => void (document.querySelector('sunhewn-view').src = 'gone.schem'));
    await until(() => document.querySelector('sunhewn-view').shadowRoot.textContent.includes('(404)'));
  });

  test('the library runs from another origin, and its workers load a lazy chunk', async () => {
    const port = await serveOwnSite({ allowsOtherOrigins: true });
    const page = `<!doctype html><head></head><canvas width="80" height="60"></canvas><script type="module">
      import { createGame } from 'http://127.0.0.1:${port}/library/index.js';
      window.sunhewn = await createGame({ canvas: document.querySelector('canvas'), ...${JSON.stringify(QUICK_GAME)}, time: '12:00' });
    </script>`;
    await visit('game', { pages: { '/game': page } });
    await settle();
    await game('setBlock', 0, 142, 2, 'red_concrete');
    await game('settled');
    expect(hueAt(await picture(), 0.5, 0.5)).toBe('red');
  });

  // Only WebKit keeps a page that holds a Web Lock alive.
  const withoutLocks = ['without', 'delete Navigator.prototype.locks'];
  test.each({ Firefox: [withoutLocks], WebKit: [['with', ''], withoutLocks] }[engine])(
    '%s Web Locks, a world that was left for another page opens again, and by going back too',
    async (_, script) => {
      const url = await visit(QUICK_WORLD, {
        script: `(${withoutDrawing})();${script}`,
        pages: { '/away': '<head></head>' },
      });
      await settle();
      await tab.goto(`${url}away`);
      await tab.goto(`${url}?${new URLSearchParams(QUICK_WORLD)}`);
      await settle();
      await game('setBlock', 0, 141, 2, 'bricks');
      await untilStored('columns');

      // The browser may have kept the first page alive, which knows nothing of that edit.
      await tab.back();
      await tab.back();
      await expect
        .poll(() => game('getBlock', 0, 141, 2).catch(({ message }) => message), PATIENCE)
        .toBe('minecraft:bricks');
    },
  );
});
