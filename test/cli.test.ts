import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { drive, QUICK_TITLE, usePages } from './support/pages';
import { Picture } from './support/picture';
import { cottage, resourcePack } from './support/small-imports';

const BIN = resolve('bin/sunhewn.js');
const FIXTURE = resolve('test/fixtures/version-1.sunhewn');
const site = usePages({ draws: false });
const folder = mkdtempSync(join(tmpdir(), 'sunhewn-'));
writeFileSync(join(folder, 'cottage.schem'), cottage());
writeFileSync(join(folder, 'cut.schem'), cottage().subarray(0, 120));
writeFileSync(join(folder, 'pack.zip'), resourcePack([20, 20, 230]));
afterAll(() => rmSync(folder, { recursive: true }));

function sunhewn(line, env = {}) {
  return new Promise((done) => {
    const options = { cwd: folder, env: { ...process.env, ...env } };
    execFile(
      process.execPath,
      [BIN, ...(Array.isArray(line) ? line : line.split(' '))],
      options,
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
const read = (name) => readFileSync(join(folder, name));

test('render gives the same pixels for the same arguments, and its statistics as JSON', async () => {
  const options =
    '--view lake --size 96x54 --seconds 5 --set viewDistance=2 --set quality=low --set farDistance=200 --json'.split(
      ' ',
    );
  const { code, stdout } = await sunhewn(['render', '-o', 'a.png', '--seed', 'one', ...options]);
  await sunhewn(['render', '-o', 'b.png', '--seed', ' one ', ...options]);
  expect(code).toBe(0);
  expect(Object.keys(JSON.parse(stdout)).sort()).toEqual([
    'drawCalls',
    'farBytes',
    'farQuadsDrawn',
    'frameMs',
    'meshBytes',
    'quadsDrawn',
    'quadsResident',
    'renderer',
    'sectionsResident',
  ]);
  const picture = new Picture(read('a.png'));
  expect([picture.width, picture.height]).toEqual([96, 54]);
  expect(new Set(picture.pixels.map(String)).size).toBeGreaterThan(500);
  expect(read('b.png').equals(read('a.png'))).toBe(true);
});

test("render shows a world file from its player's place, and leaves it as it was", async () => {
  const before = readFileSync(FIXTURE);
  const options = '-o house.png --size 100x60 --preset low --set viewDistance=2 --set shadows=off'.split(' ');
  expect((await sunhewn(['render', FIXTURE, ...options])).code).toBe(0);
  // The middle of that view is the house's timber, where the bare land has only grass and sky.
  const [r, g, b] = new Picture(read('house.png')).pixel(50, 24);
  expect([r > g, g > b, readFileSync(FIXTURE).equals(before)]).toEqual([true, true, true]);
});

test('the command imports no package that an install would lack', () => {
  const files = readdirSync('bin', { recursive: true }).filter((name) => name.endsWith('.js'));
  const imports = files.flatMap((name) =>
    [...readFileSync(join('bin', name), 'utf8').matchAll(/^import .*"(?!node:|\.)(.+)";$/gm)].map((match) => match[1]),
  );
  expect([...new Set(imports)].filter((name) => !isBuiltin(name)).sort()).toEqual(
    Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  );
});

test('render frames a schematic, draws it by a resource pack, and lists what it cannot draw', async () => {
  const options = '--size 80x60 --preset low --set viewDistance=1 --set shadows=off --resource-pack pack.zip';
  const { code, stderr } = await sunhewn(`render cottage.schem -o cottage.png ${options}`);
  expect([code, stderr]).toEqual([0, expect.stringContaining('create:cog (1)')]);
  const blue = new Picture(read('cottage.png')).pixels.filter(([r, g, b]) => b > 2 * Math.max(r, g));
  expect(blue.length).toBeGreaterThan(200);
});

test('info needs no browser, and reads Sunhewn files too', async () => {
  const infoOf = async (line) => JSON.parse((await sunhewn(`info ${line} --json`, { CHROMIUM_PATH: '/none' })).stdout);
  expect(await infoOf('cottage.schem --at 1,0,0 --at -1,0,0')).toMatchObject({
    format: 'sponge-v3',
    size: [3, 2, 2],
    chunks: null,
    nonAir: 7,
    unsupported: { 'create:cog': 1 },
    at: ['minecraft:chest', 'minecraft:air'],
  });
  expect(await infoOf(`${FIXTURE} --at 200,153,38`)).toMatchObject({ chunks: 2, at: ['minecraft:oak_door'] });
});

test('map needs no browser', async () => {
  const { code, stdout } = await sunhewn('map --seed one --size 256 -o map.png --json', { CHROMIUM_PATH: '/none' });
  expect(code).toBe(0);
  expect(Object.keys(JSON.parse(stdout))).toEqual(['biomes', 'water', 'minHeight', 'maxHeight']);
  expect(new Picture(read('map.png')).width).toBeGreaterThanOrEqual(256);
});

test.each([
  ['render -o bad.png --size 0x9', '--size must be'],
  ['render -o bad.png --cave-bias lots', '--cave-bias must be'],
  ['render -o bad.png --generator 3', '--generator must be one of 1, 2, not "3"'],
  ['render -o bad.png --view lake --pos 0,0,0', 'give --view or --pos'],
  ['render -o bad.png --set fog', '--set must be KEY=VALUE'],
  ['render -o bad.png --set shadows=deep', '--set: shadows must be'],
  ['render -o bad.png --colour', "unknown option '--colour'"],
  ['render -o missing/bad.png', 'its folder does not exist'],
  ['render -o bad.png', '/none (from CHROMIUM_PATH) did not start'],
  ['map -o bad.png --size -4', '--size must be'],
  ['render -o bad.png nothing.sunhewn', 'there is no file or command "nothing.sunhewn"'],
  ['cut.schem --no-open', 'cut.schem is cut short'],
  ['render -o bad.png cottage.schem --ground lawn', '--ground must be'],
  ['render -o bad.png --ground grass', 'only a schematic can be given a ground'],
  ['render -o bad.png pack.zip', 'give it with --resource-pack'],
  ['render -o bad.png --resource-pack cottage.schem', 'cottage.schem'],
  ['info cottage.schem --at 1,2', '--at must be'],
  ['--port http', '--port must be'],
])('"%s" fails with its cause, and no stack trace', async (line, cause) => {
  const { code, stdout, stderr } = await sunhewn(line, { CHROMIUM_PATH: '/none' });
  expect([code, stdout, existsSync(join(folder, 'bad.png'))]).toEqual([1, '', false]);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('the server', () => {
  async function start(...file) {
    const server = spawn(process.execPath, [BIN, ...file, '--port', '0', '--no-open']);
    onTestFinished(() => void server.kill());
    const [line] = await once(server.stdout, 'data');
    return new URL(/http\S+/.exec(line)[0]);
  }

  test('listens on loopback, and serves the site and nothing outside it', async () => {
    const { hostname, port } = await start();
    expect(hostname).toBe('127.0.0.1');
    const statusOf = async (path) => (await once(get({ hostname, port, path }), 'response'))[0].resume().statusCode;
    const paths = ['/?seed=a', '/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/%', '/'];
    const statuses = [];
    for (const path of paths) statuses.push(await statusOf(path));
    expect(statuses).toEqual([200, 404, 404, 404, 404, 200]);
  });

  test('opens a FILE in the game, as one world however often, and offers it to no other site', async () => {
    const url = await start(FIXTURE);
    const { page, game, settle, inStore } = drive(await (await site.newProfile()).newPage());
    for (let visit = 0; visit < 2; visit++) {
      await page.goto(`${url}&${new URLSearchParams(QUICK_TITLE)}`);
      await settle();
    }
    expect([await game.getBlock(200, 153, 38), await inStore('worlds', 'count')]).toEqual([
      expect.stringContaining('oak_door'),
      1,
    ]);
    const [response] = await once(
      get(new URL(url.searchParams.get('open'), url), { headers: { host: 'elsewhere.example' } }),
      'response',
    );
    expect(response.resume().statusCode).toBe(403);
  });

  test('says when its port is taken, and takes no other', async () => {
    const { port } = await start();
    const { code, stderr } = await sunhewn(`--port ${port} --no-open`);
    expect(code).toBe(1);
    expect(stderr).toContain(`port ${port} is taken`);
  });
});
