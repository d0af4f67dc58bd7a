import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { Picture } from './picture';
import { useBrowser } from './shared-browser';

/** A flat world that a software renderer draws at a playable rate. */
export const QUICK_WORLD = {
  seed: 'test',
  terrain: 'flat',
  preset: 'low',
  viewDistance: 2,
  farDistance: 0,
  shadows: 'off',
  renderScale: 0.2,
  autoScale: false,
};
/** The title screen, over a view that is quick to draw. */
export const QUICK_TITLE = {
  creatures: false,
  preset: 'low',
  viewDistance: 1,
  farDistance: 0,
  shadows: 'off',
  renderScale: 0.1,
  autoScale: false,
};
export const STANDING = [0.5, 142.62, 0.5];

/** Runs in the page, for a test that looks at no picture: a software renderer spends most of its time on these. */
export function withoutDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = () => {};
  gl.getExtension = function (name) {
    return name === 'WEBGL_multi_draw' ? null : getExtension.call(this, name);
  };
}

/**
 * Runs in the page, and puts a rest between its frames. A software renderer left to itself takes every core, which
 * starves the workers and the other browsers. And Chromium encodes a screenshot only when the page is idle, or else
 * after a second.
 */
export function atLowFrameRate(restMs = 150) {
  const request = requestAnimationFrame;
  const waiting = new Map();
  let [lastId, isDue] = [0, false];
  function runFrame(nowMs) {
    isDue = false;
    for (const id of [...waiting.keys()]) {
      const onFrame = waiting.get(id);
      waiting.delete(id);
      try {
        onFrame?.(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  }
  window.requestAnimationFrame = (onFrame) => {
    if (!isDue) setTimeout(() => request(runFrame), restMs);
    isDue = true;
    waiting.set(++lastId, onFrame);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** A frame that draws nothing is cheap, so these come about as often as the game's ticks. */
const UNDRAWN_REST_MS = 35;

/** A page with the game in it. `game.NAME(...)` calls `window.sunhewn` there. */
export function drive(page) {
  const game = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...values) =>
          page.evaluate(([method, sent]) => window.sunhewn[method](...sent), [name, values]),
    },
  );
  return {
    page,
    game,
    async settle() {
      await page.waitForFunction(() => window.sunhewn);
      await game.settled();
    },
    async play() {
      await page.mouse.click(5, 100);
      await page.waitForFunction(() => document.pointerLockElement);
    },
    async click(button = 'left') {
      // Sent together: a slow page would take the wait between them for a held button.
      await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })]);
    },
    async screenshot() {
      return new Picture(
        await page.evaluate(async () => new Uint8Array(await (await window.sunhewn.screenshot()).arrayBuffer())),
      );
    },
    async command(line) {
      await page.keyboard.press('Slash');
      await page.getByRole('textbox', { name: 'Command' }).fill(line);
      await page.keyboard.press('Enter');
    },
    button: (name) => page.getByRole('button', { name, exact: true }).last(),
    drop: (name, bytes) =>
      page.evaluate(
        ([fileName, content]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([content], fileName));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        [name, Uint8Array.from(bytes)],
      ),
    /** The file that an action downloads. */
    async downloaded(act) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()]);
      return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
    },
    /** Calls a method of one of the save's object stores, as a tool outside the game would. */
    inStore: (store, method, ...values) =>
      page.evaluate(
        async ([name, call, sent]) => {
          const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
          const database = await done(indexedDB.open('sunhewn'));
          const objects = database.transaction(name, 'readwrite').objectStore(name);
          return done(objects[call](...sent)).finally(() => database.close());
        },
        [store, method, values],
      ),
    /** Waits until a function of the player holds, and returns the player. */
    async untilPlayer(condition) {
      await page.waitForFunction(`(${condition})(window.sunhewn.player())`, null, { polling: 10, timeout: 20_000 });
      return game.player();
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/**
 * Gives the tests of a file a server and a browser. Each test gets a profile of its own, and fails on any uncaught error.
 * With `draws: false` a page costs a third as much and shows nothing. A profile or a visit can say otherwise.
 */
export function usePages({ browserFlags = [], draws: drawsByDefault = true } = {}) {
  const used = useBrowser(browserFlags);
  const site = {
    get url() {
      return used.server.url;
    },
    async newProfile({ draws = drawsByDefault, ...options } = {}) {
      const context = await used.browser.newContext({
        viewport: { width: 480, height: 360 },
        serviceWorkers: 'block',
        ...options,
      });
      await context.addInitScript(atLowFrameRate, draws ? undefined : UNDRAWN_REST_MS);
      if (!draws) await context.addInitScript(withoutDrawing);
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      return context;
    },
    async visit(link, { profile = undefined, before = undefined, draws = undefined } = {}) {
      const page = await (profile ?? (await site.newProfile({ draws }))).newPage();
      if (before) await page.addInitScript(before);
      await page.goto(`${site.url}?${new URLSearchParams(link)}`);
      return drive(page);
    },
    async open(link = {}, options = {}) {
      const driver = await site.visit({ ...QUICK_WORLD, ...link }, options);
      await driver.settle();
      return driver;
    },
  };
  return site;
}
