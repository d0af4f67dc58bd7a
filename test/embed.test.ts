import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, usePages } from './support/pages';
import { Picture } from './support/picture';
import { cottage } from './support/small-imports';

const site = usePages();
const QUICK = 'preset="low" shadows="off" antialiasing="off" view-distance="1" style="width: 90px; float: left"';

// Another origin than the script's, and neither sends any special header.
const blog = createServer(({ url }, response) => {
  if (url === '/cottage.schem') return response.end(cottage());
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

async function pictureOf(page, place) {
  const bytes = await page.evaluate(async (index) => {
    const png = await document.querySelectorAll('sunhewn-view')[index].game.screenshot();
    return [...new Uint8Array(await png.arrayBuffer())];
  }, place);
  return new Picture(Uint8Array.from(bytes));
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

  // The first lost its stage long ago, and must find one again.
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
