import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nbtFile } from './support/minecraft-nbt';
import { sponge } from './support/minecraft-schematics';
import { eventually, usePages } from './support/pages';
import { Picture } from './support/picture';
import { cottage } from './support/small-imports';

const site = usePages();
const QUICK = 'preset="low" shadows="off" antialiasing="off" view-distance="1" style="width: 90px; float: left"';

// Another origin than the script's, and neither sends any special header.
const blog = createServer(({ url }, response) => {
  if (url === '/cottage.schem') return response.end(cottage());
  if (url === '/mast.schem') return response.end(nbtFile(sponge(3, [1, 2000, 1], Array(2000).fill('red_wool'))));
  if (url !== '/') return response.writeHead(404).end();
  response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(`<!doctype html><script src="${site.url}embed.js"></script><body>`);
});
beforeAll(() => once(blog.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void blog.close());

async function openBlog(html) {
  const page = await (await site.newProfile()).newPage();
  await page.addInitScript(() => {
    window.seen = { contexts: [], draws: 0, loads: 0, workers: 0, errors: [] };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === 'webgl2') window.seen.contexts.push(context);
      return context;
    };
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.seen.workers++;
      }
    };
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...given) {
      window.seen.draws++;
      drawArrays.apply(this, given);
    };
    document.addEventListener('load', ({ target }) => target.localName === 'sunhewn-view' && window.seen.loads++, true);
    document.addEventListener('error', ({ message }) => window.seen.errors.push(message), true);
  });
  await page.goto(`http://127.0.0.1:${blog.address().port}/`);
  await page.evaluate((markup) => (document.body.innerHTML = markup), html);
  return page;
}

async function pictureOf(page, place, size = undefined) {
  const bytes = await page.evaluate(
    async ([index, sides]) => {
      const png = await document.querySelectorAll('sunhewn-view')[index].game.screenshot(sides);
      return new Uint8Array(await png.arrayBuffer());
    },
    [place, size],
  );
  return new Picture(bytes);
}

test('twenty views from another origin all draw, then rest, and free everything when removed', async () => {
  const page = await openBlog(`<sunhewn-view src="cottage.schem" ${QUICK}></sunhewn-view>`.repeat(20));
  await page.waitForFunction(() => window.seen.loads === 20, null, { timeout: 90_000 });
  const [first, last] = [await pictureOf(page, 0), await pictureOf(page, 19)];
  expect(new Set(first.pixels.map(String)).size).toBeGreaterThan(100);
  expect(last.shareChanged(first)).toBe(0);

  const draws = await page.evaluate(() => window.seen.draws);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => [window.seen.draws, window.seen.contexts.length])).toEqual([draws, 3]);

  // The first lost its display long ago, and must find one again.
  await page.evaluate(() => document.querySelector('sunhewn-view').game.setBlock(1, 1, 0, 'diamond_block'));
  const edited = await pictureOf(page, 0);
  expect(edited.shareChanged(first, 30)).toBeGreaterThan(0.01);
  await page.evaluate(() => document.querySelector('sunhewn-view').setAttribute('time', '23:00'));
  expect((await pictureOf(page, 0)).shareChanged(edited, 30)).toBeGreaterThan(0.5);

  await page.evaluate(() => document.body.replaceChildren());
  await eventually(() => page.workers().length).toBe(0);
  expect(
    await page.evaluate(() => [window.seen.errors, window.seen.contexts.every((gl) => gl.isContextLost())]),
  ).toEqual([[], true]);
});

test('a view says why it cannot show its file, and that another origin needs CORS', async () => {
  const page = await openBlog(
    [`src="${site.url}examples/lighthouse.schem"`, 'src="gone.schem"', 'src="cottage.schem" time="<b>late</b>"']
      .map((attributes) => `<sunhewn-view ${attributes} ${QUICK}></sunhewn-view>`)
      .join(''),
  );
  await eventually(() => page.getByRole('alert').allInnerTexts()).toEqual([
    expect.stringContaining('CORS'),
    expect.stringContaining('(404)'),
    'time must be a time of day like 17:45, not "<b>late</b>"',
  ]);
  expect(await page.evaluate(() => window.seen.errors.length)).toBe(3);
});

test('a removed attribute gives the picture that there was without it', async () => {
  const changes = {
    time: '23:00',
    exposure: '2',
    camera: 'isometric',
    slice: '0',
    background: 'clear',
    ground: 'none',
  };
  const given = Object.entries(changes).map(([name, value]) => `${name}="${value}"`);
  const page = await openBlog(
    ['', given.join(' ')].map((more) => `<sunhewn-view src="cottage.schem" ${more} ${QUICK}></sunhewn-view>`).join('') +
      `<sunhewn-view seed="test" terrain="flat" far-distance="0" camera="orbit" ${QUICK}></sunhewn-view>`,
  );
  const plain = await pictureOf(page, 0);
  for (const name of Object.keys(changes)) {
    expect((await pictureOf(page, 1)).shareChanged(plain, 12), name).toBeGreaterThan(0.02);
    await page.evaluate((sent) => document.querySelectorAll('sunhewn-view')[1].removeAttribute(sent), name);
  }
  expect((await pictureOf(page, 1)).shareChanged(plain, 12)).toBeLessThan(0.002);

  // Land has a free camera by default, which turns where it stands.
  const land = page.locator('sunhewn-view').last();
  await land.evaluate((view) => view.game.settled().then(() => (view.removeAttribute('camera'), view.game.settled())));
  const player = () => land.evaluate((view) => view.game.player());
  const { position, yaw } = await player();
  await land.locator('canvas').press('ArrowRight');
  await land.evaluate((view) => view.game.teleport({ pitch: 5 }));
  expect(await player()).toMatchObject({
    position: position.map((value) => expect.closeTo(value)),
    yaw: expect.closeTo(yaw + 15),
    pitch: 5,
  });
});

test('a narrow picture shows the whole build: a screenshot, and a view that starts so, is resized or was hidden', async () => {
  const view = (style) =>
    `<sunhewn-view src="cottage.schem" background="clear" ${QUICK.replace('width: 90px', style)}></sunhewn-view>`;
  const narrow = 'width: 40px; height: 160px';
  const page = await openBlog([narrow, 'width: 160px; height: 60px', 'display: none'].map(view).join(''));
  const WHOLE = { width: 40, touchesAnEdge: false, fillsMost: true };
  async function framing(...which) {
    const { alphas, width } = await pictureOf(page, ...which);
    const columns = new Set(alphas.flatMap((alpha, at) => (alpha > 0 ? at % width : [])));
    return { width, touchesAnEdge: columns.has(0) || columns.has(width - 1), fillsMost: columns.size > width * 0.7 };
  }
  expect(await framing(1, { width: 40, height: 160 })).toEqual(WHOLE);
  await page.locator('sunhewn-view').evaluateAll(async (views, style) => {
    await Promise.all(views.map(({ game }) => game.getBlock(0, 0, 0)));
    for (const { style: own } of views) own.cssText = style;
  }, narrow);
  await page.waitForFunction(() => window.seen.loads === 3);
  for (const place of [0, 1, 2]) await eventually(() => framing(place)).toEqual(WHOLE);
});

test('a view shows how far it has loaded', async () => {
  const page = await openBlog(
    `<sunhewn-view seed="test" far-distance="0" ${QUICK.replace('"1"', '"12"')}></sunhewn-view>`,
  );
  await page.waitForFunction(() => {
    const bar = document.querySelector('sunhewn-view').shadowRoot.querySelector('progress');
    return bar?.value > 0 && bar.value < 1;
  });
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 90_000 });
  expect(await page.evaluate(() => window.seen.loads)).toBe(1);
});

test('no worker is nested, since Chromium may never free one that has workers of its own', async () => {
  const page = await openBlog(`<sunhewn-view seed="test" far-distance="0" ${QUICK}></sunhewn-view>`);
  await page.waitForFunction(() => window.seen.loads === 1);
  const started = await page.evaluate(() => window.seen.workers);
  expect(started).toBeGreaterThanOrEqual(3);
  await eventually(() => page.workers().length).toBe(started);
});

test('a build that is too tall to frame shows its foot, and says so', async () => {
  const page = await openBlog(`<sunhewn-view src="mast.schem" ${QUICK}></sunhewn-view>`);
  await eventually(() => page.getByRole('note').textContent()).toContain('1 × 2,000 × 1 blocks');
  const { pixels } = await pictureOf(page, 0);
  expect(pixels.filter(([red, green]) => red > green * 1.5).length).toBeGreaterThan(50);
});
