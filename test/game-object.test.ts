// `Game` is one type, so one script must work in the library, on the page and in the embed.
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { QUICK_GAME } from './support/library';
import { serveOwnSite } from './support/own-site';
import { plainPng, toBytes } from './support/packs';
import { eventually, usePages } from './support/pages';
import { Picture } from './support/picture';

const site = usePages();
const zipped = (files) =>
  `data:application/zip;base64,${Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, toBytes(content)])))).toString('base64')}`;
const BLUE_BRICKS = zipped({
  'pack.mcmeta': { pack: { pack_format: 34, description: '' } },
  'assets/minecraft/textures/block/bricks.png': plainPng([0, 0, 255]),
});
const finalPass = (body) => zipped({ 'shaders/final.fsh': `#version 120\nvoid main() { ${body} }` });
const view = (more = '') =>
  `<sunhewn-view terrain="flat" preset="minimal" antialiasing="off" view-distance="1" pitch="90" time="12:00" style="width: 64px" ${more}></sunhewn-view>`;
const pages = {
  '/library': `<canvas width="64" height="36"></canvas><script type="module">
    import { createGame } from './library/index.js';
    window.game = await createGame({ canvas: document.querySelector('canvas'), ...${JSON.stringify(QUICK_GAME)}, pitch: 90, time: '12:00' });
  </script>`,
  '/embed': `<script src="embed.js"></script>${view()}<script>window.game = document.querySelector('sunhewn-view').game</script>`,
  '/views': `<script src="embed.js"></script>${view()}${view(`resource-pack="${BLUE_BRICKS}"`)}${view()}`,
};

async function visit(path) {
  const port = await serveOwnSite({ pages });
  const page = await (await site.newProfile({ viewport: { width: 128, height: 128 } })).newPage();
  await page.goto(`http://127.0.0.1:${port}${path}`);
  return page;
}

/** Which channel leads in the picture. */
async function hueOf(page) {
  const bytes = await page.evaluate(async () => {
    await game.settled();
    return [...new Uint8Array(await (await game.screenshot()).arrayBuffer())];
  });
  const picture = new Picture(Uint8Array.from(bytes));
  const sums = [0, 1, 2].map((channel) => picture.pixels.reduce((sum, pixel) => sum + pixel[channel], 0));
  return ['red', 'green', 'blue'][sums.indexOf(Math.max(...sums))];
}

const layBricks = (page) =>
  page.evaluate(() =>
    Promise.all([-2, -1, 0, 1, 2].flatMap((x) => [-1, 0, 1].map((z) => game.setBlock(x, 140, z, 'bricks')))),
  );

test.each([
  ['the library', '/library'],
  ['the page', `/?${new URLSearchParams({ ...QUICK_GAME.settings, terrain: 'flat', pitch: 90, time: '12:00' })}`],
  ['the embed', '/embed'],
])('in %s, a script uses packs, hears frames and ticks, and destroys the game', async (where, path) => {
  const page = await visit(path);
  await page.waitForFunction(() => (window.game ??= window.sunhewn));
  await layBricks(page);
  expect(await hueOf(page)).toBe('red');
  await page.evaluate((url) => game.useResourcePacks([url]), BLUE_BRICKS);
  expect(await hueOf(page)).toBe('blue');
  await page.evaluate((url) => game.useShaderPack(url), finalPass('gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0);'));
  const refusal = await page.evaluate(
    (url) => game.useShaderPack(url).catch(({ message }) => message),
    finalPass('oops'),
  );
  expect([refusal, await hueOf(page)]).toEqual([expect.stringContaining('final.fsh:2'), 'green']);
  await page.evaluate(() => Promise.all([game.useShaderPack(null), game.useResourcePacks([])]));
  expect(await hueOf(page)).toBe('red');

  const photo = await page.evaluate(async () => {
    const { width, height } = await createImageBitmap(await game.screenshot({ width: 30, height: 50 }));
    const { style } = document.querySelector('canvas, sunhewn-view');
    style.display = 'none';
    const hidden = await game.screenshot().catch(({ message }) => message);
    style.display = '';
    return [width, height, hidden, game.time(), game.world().maxY, await game.undo()];
  });
  expect(photo).toEqual([30, 50, expect.stringContaining('is hidden'), '12:00', 319, true]);

  await page.evaluate(() =>
    Promise.all(['frame', 'tick'].map((name) => new Promise((resolve) => game.on(name, resolve)))),
  );
  await page.evaluate(() => game.destroy());
  if (where === 'the page') await page.getByRole('button', { name: 'Continue' }).waitFor();
  else await eventually(() => page.workers().length).toBe(0);
});

test('embedded views that stand side by side each have their own resource packs', async () => {
  const page = await visit('/views');
  const hues = [];
  for (const place of [1, 0, 2, 1]) {
    await page.evaluate((index) => (window.game = document.querySelectorAll('sunhewn-view')[index].game), place);
    await layBricks(page);
    hues.push(await hueOf(page));
  }
  expect(hues).toEqual(['blue', 'red', 'red', 'blue']);
  // The first view closed its world for the second's turn.
  expect(await page.evaluate(() => document.querySelector('sunhewn-view').game.undo())).toBe(true);
});

test('the embed fetches its code for packs only for a pack, and says so if that is missing', async () => {
  const page = await visit('/embed');
  const asked = [];
  await page.route('**/embed-packs.js', (route) => (asked.push(1) === 1 ? route.abort() : route.continue()));
  await layBricks(page);
  expect([await hueOf(page), asked]).toEqual(['red', []]);
  const use = () => page.evaluate((url) => game.useResourcePacks([url]).catch(({ message }) => message), BLUE_BRICKS);
  expect([await use(), await use()]).toEqual([expect.stringContaining('beside embed.js'), []]);
  expect(await hueOf(page)).toBe('blue');
});

test('a script reads the aim and the hotbar, and detaches a camera that a teleport releases', async () => {
  const page = await visit('/library');
  await page.waitForFunction(() => window.game);
  const seen = await page.evaluate(async () => {
    const heard = [];
    game.on('hotbar', ({ slots, selected }) => heard.push([selected, slots[selected]]));
    game.on('camera', (state) => heard.push(state && [state.kind, state.slice]));
    game.configurePlayer({ selectedSlot: 2, held: 'stone' });
    const aims = [game.target().position[1], game.target({ reach: 1 })];
    const camera = await game.detachCamera({ kind: 'orbit' });
    camera.set({ slice: 130 });
    camera.turn(0, -60);
    const { pitch } = game.player();
    await game.teleport({});
    const refusal = await game.detachCamera({ kind: 'drone' }).catch(({ field }) => field);
    return { heard, aims, pitch, refusal };
  });
  const heard = [[2, 'stone'], ['orbit', null], ['orbit', 130], null];
  expect(seen).toEqual({ heard, aims: [140, null], pitch: 30, refusal: 'kind' });

  const [eye, start] = await page.evaluate(async () => {
    const { position } = game.player();
    await game.detachCamera({ kind: 'isometric' });
    await game.screenshot();
    await game.detachCamera();
    return [position, game.player().position];
  });
  expect(start).toEqual(eye.map((value) => expect.closeTo(value)));
});

test('an embedded view whose world stops says so once, and never that it has loaded', async () => {
  const page = await visit('/embed');
  const heard = await page.evaluate(async () => {
    const element = document.querySelector('sunhewn-view');
    await new Promise((resolve) => {
      window.heard = [];
      game.on('error', ({ code }) => resolve(heard.push(code)));
      for (const name of ['error', 'load']) element.addEventListener(name, () => heard.push(name));
      WebGL2RenderingContext.prototype.drawArrays = () => JSON.parse('');
      game.setTime('10:00');
    });
    const later = await game.settled().catch(({ code }) => code);
    game.destroy();
    return [...heard.slice(heard.indexOf('error')), later, await game.undo().catch(({ code }) => code)];
  });
  expect(heard).toEqual(['error', 'internal', 'internal', 'destroyed']);
});

test('a click on an embedded view gives the block under the pointer, and a drag gives none', async () => {
  const page = await visit('/embed');
  await page.evaluate(async () => {
    await game.settled();
    window.clicked = [];
    let isFilled = false;
    void game.fill([-9, 140, -9], [-1, 140, 9], 'bricks').then(() => (isFilled = true));
    await game.settled();
    if (!isFilled) throw new Error('settled() did not wait for the fill');
    game.on('click', ({ block }) => clicked.push(block.state.replace(/^minecraft:|\[.*/g, '')));
  });
  const { x, y } = await page.locator('sunhewn-view').boundingBox();
  // Looking down with the top of the picture to the south, west is on the right.
  await page.mouse.click(x + 60, y + 18);
  await page.mouse.click(x + 4, y + 18);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 18);
  await page.mouse.up();
  await page.evaluate(async () => {
    document.querySelector('sunhewn-view').setAttribute('camera', 'isometric');
    await game.settled();
  });
  await page.mouse.click(x + 32, y + 18);
  await eventually(() => page.evaluate(() => clicked)).toEqual(['bricks', 'grass_block', expect.any(String)]);
});
