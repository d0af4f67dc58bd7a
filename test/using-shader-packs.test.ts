import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { drive, eventually, QUICK_WORLD, usePages } from './support/pages';
import { Picture } from './support/picture';

const site = usePages();
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** It paints the screen red, or by an option green, and leaves blue in a buffer. */
const PAINT = {
  'shaders.properties': 'screen = [COLOURS]\nscreen.COLOURS = GO\n',
  'lang/en_us.lang': 'option.GO=<b>Green</b> light\nscreen.COLOURS=All the colours\n',
  'lib/paint.glsl':
    '//#define GO\n#ifdef GO\nvec3 paint = vec3(0, 1, 0);\n#else\nvec3 paint = vec3(1, 0, 0);\n#endif\n',
  'composite.fsh': '#version 120\n/* DRAWBUFFERS:3 */\nvoid main() { gl_FragData[0] = vec4(0, 0, 1, 1); }\n',
  'final.fsh': '#version 120\n#include "/lib/paint.glsl"\nvoid main() { gl_FragColor = vec4(paint, 0); }\n',
};
const BROKEN = PAINT['lib/paint.glsl'].replace('vec3(1, 0, 0)', 'crimson');

const SMALL = '--terrain flat --size 16x16 --set viewDistance=1'.split(' ');

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [`nested/shaders/${path}`, strToU8(text)])));
const colorOf = async ({ screenshot }) => (await screenshot()).pixel(5, 5);

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'shaders', path)), { recursive: true });
    writeFileSync(join(folder, 'shaders', path), text);
  }
  return folder;
}

const sunhewn = (...words) =>
  new Promise((done) =>
    execFile(process.execPath, ['bin/sunhewn.js', ...words], (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

async function withPaint() {
  const driver = await site.open();
  await driver.drop('paint.zip', zipOf(PAINT));
  await driver.page.getByText('Using the shader pack paint.').waitFor();
  return driver;
}

test('a dropped pack draws the world, shows its buffers, and is remembered with its options', async () => {
  const driver = await withPaint();
  const { page, button, settle } = driver;
  expect(await colorOf(driver)).toEqual(RED);
  await page.keyboard.press('Escape');
  await button('Settings').click();
  await button('Shader packs').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Show' }).selectOption('colortex3');
  expect(await colorOf(driver)).toEqual(BLUE);
  await button('All the colours ›').click();
  await page.getByLabel('<b>Green</b> light').check();

  await page.reload();
  await settle();
  expect(await colorOf(driver)).toEqual(GREEN);
  await page.keyboard.press('Escape');
  await button('Settings').click();
  await button('Shader packs').click();
  await button('Reset all options').press('Enter');
  expect(await page.locator(':focus').textContent()).toBe('All the colours ›');
  await button('Remove paint').press('Enter');
  expect(await page.locator(':focus').textContent()).toBe('Try the starter pack');
  await settle();
  expect([RED, GREEN]).not.toContainEqual(await colorOf(driver));
});

/** Its defaults need a compute shader. Without that it paints the screen green. */
const COMPUTING = {
  'shaders.properties': 'screen = GLOW\nprogram.composite.enabled = GLOW',
  'composite.csh': '#version 430\nvoid main() { barrier(); }',
  'final.fsh':
    '#version 120\n#define GLOW\nvoid main() {\n#ifdef GLOW\ngl_FragColor = vec4(1);\n#else\ngl_FragColor = vec4(0, 1, 0, 1);\n#endif\n}',
};
const TURNED_OFF = 'would need compute shaders, so Sunhewn set GLOW to Off.';

test('an option that cannot be had is turned off with a word, unless it is turned on by hand', async () => {
  const driver = await site.open();
  const { page, button } = driver;
  await driver.drop('glow.zip', zipOf(COMPUTING));
  await page.getByText(TURNED_OFF).waitFor();
  expect(await colorOf(driver)).toEqual(GREEN);
  await page.keyboard.press('Escape');
  await button('Settings').click();
  await button('Shader packs').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText(TURNED_OFF).waitFor();
  await dialog.getByRole('switch').check();
  await dialog.getByText('Set GLOW to Off to do without.').waitFor();
  expect([await dialog.getByRole('switch').isChecked(), await dialog.getByText(TURNED_OFF).count()]).toEqual([true, 0]);
});

test('render and check-pack turn such an option off too, and say so', async () => {
  const folder = folderOf(COMPUTING);
  const saysSo = { code: 0, stderr: expect.stringContaining(TURNED_OFF) };
  const render = ['render', '-o', join(folder, 'out.png'), ...SMALL, '--shader-pack', folder];
  expect(await sunhewn('check-pack', folder)).toMatchObject(saysSo);
  expect(await sunhewn(...render)).toMatchObject(saysSo);
  expect((await sunhewn('check-pack', folder, '--shader-option', 'GLOW=true')).code).toBe(1);
});

test('a pack that loses the context is turned off, and is still off at the next start', async () => {
  const driver = await withPaint();
  const { page, settle } = driver;
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await page.getByText('so it has been turned off').waitFor();
  await page.reload();
  await page.getByText('The shader pack paint is off').waitFor();
  await settle();
  expect(await colorOf(driver)).not.toEqual(RED);
});

test('a pack that brings the whole page down is off at the next start', async () => {
  const profile = await site.newProfile();
  const { page, drop } = await site.open({}, { profile });
  // The page hangs in the pack's first draw, as it would on a stuck driver, and can say nothing more.
  await page.evaluate(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (mode, ...rest) {
      if (mode === this.TRIANGLE_STRIP) window.requestAnimationFrame = () => (window.isStuck = true);
      return drawArrays.call(this, mode, ...rest);
    };
  });
  await drop('paint.zip', zipOf(PAINT));
  await page.waitForFunction(() => window.isStuck, null, { polling: 50 });
  const next = await site.visit({ ...QUICK_WORLD, seed: 'another' }, { profile });
  await next.page.getByText('The shader pack paint is off').waitFor();
});

test('--shader-pack reloads on save, and keeps the last good version through an error', async () => {
  const folder = folderOf(PAINT);
  const server = spawn(process.execPath, ['bin/sunhewn.js', '--shader-pack', folder, '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
  const driver = drive(await (await site.newProfile()).newPage());
  await driver.page.goto(`${url}&${new URLSearchParams(QUICK_WORLD)}`);
  await driver.settle();
  expect(await colorOf(driver)).toEqual(RED);

  // As many editors save: to another name, and then over the file.
  const save = (text) => {
    writeFileSync(join(folder, 'saved'), text);
    renameSync(join(folder, 'saved'), join(folder, 'shaders/lib/paint.glsl'));
  };
  save(BROKEN);
  await driver.page.getByText(/lib\/paint\.glsl:5: .*crimson.* \(in final\)/).waitFor();
  expect(await colorOf(driver)).toEqual(RED);
  save('vec3 paint = vec3(0, 0, 1);');
  await eventually(() => colorOf(driver)).toEqual(BLUE);
  expect(await driver.page.getByRole('alert').count()).toBe(0);
});

test('check-pack counts programs and names the file and line of an error, and render takes options', async () => {
  const checked = await sunhewn('check-pack', folderOf({ ...PAINT, 'lib/paint.glsl': BROKEN }), '--json');
  expect(checked.code).toBe(1);
  expect(JSON.parse(checked.stdout)).toMatchObject({
    programs: 2,
    linked: 1,
    errors: [{ program: 'final', file: 'lib/paint.glsl', line: 5, message: expect.stringContaining('crimson') }],
  });

  const folder = folderOf(PAINT);
  const output = join(folder, 'out.png');
  expect(
    (await sunhewn('render', '-o', output, ...SMALL, '--shader-pack', folder, '--shader-option', 'GO=true')).code,
  ).toBe(0);
  const picture = new Picture(readFileSync(output));
  expect([picture.pixel(5, 5), picture.alphas[0]]).toEqual([GREEN, 255]);
  expect((await sunhewn('check-pack', 'docs')).stderr).toContain('docs is not a shader pack');
});
