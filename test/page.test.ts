import { SEA_Y } from '../src/content/terrain/v2/levels';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { brightness, mean } from './support/picture';
import { drive, eventually, QUICK_WORLD, usePages } from './support/pages';

const site = usePages({ draws: false });

test('a new world loads behind a bar, picks a preset, and starts at 07:00 on dry ground with torches', async () => {
  const { page, game, settle, untilPlayer } = await site.visit({ seed: 'first', viewDistance: 2, renderScale: 0.2 });
  await page.getByRole('progressbar').waitFor();
  await settle();
  const { position } = await untilPlayer(({ onGround }) => onGround);
  expect(position[1]).toBeGreaterThan(SEA_Y + 1);
  expect(await game.getBlock(position[0], position[1] - 1, position[2])).not.toMatch(/water|lava/);
  expect(await page.locator('.hotbar img[alt=Torch]').count()).toBe(1);
  expect(await page.locator('.hotbar img').count()).toBe(9);

  await page.keyboard.press('F3');
  const panel = await page.locator('.debug').innerText();
  expect(panel).toContain(`Position ${position[0].toFixed(2)}`);
  expect(panel).toMatch(/Frame [\d.]+ ms[^]*Biome [a-z_]+\nTime 07:00[^]*Quads [\d,]+ drawn/);
  const stats = await game.stats();
  expect(stats.meshBytes).toBeGreaterThan(stats.quadsResident * 8);
  expect(stats.meshBytes).toBeLessThanOrEqual(stats.quadsResident * 16);
  expect(stats.quadsDrawn).toBeLessThan(stats.quadsResident);
});

test('the day runs only while playing, at the length that is set, and can be paused', async () => {
  const { page, game, play } = await site.open({ dayLength: 24 });
  await page.keyboard.press('F3');
  const clock = async () => {
    await page.waitForTimeout(600);
    return /Time (\S+)/.exec(await page.locator('.debug').innerText())[1];
  };
  expect(await clock()).toBe('07:00');
  await play();
  await eventually(clock).toMatch(/^(0[89]|1\d):/);
  await game.set('daylightCycle', false);
  await game.setTime('17:45');
  await eventually(clock).toBe('17:45');
  expect(await clock()).toBe('17:45');
});

test('settings apply live, and bad arguments name their cause and change nothing', async () => {
  // With reflections the pipeline is already the one that bloom needs, so its passes are all that is added.
  const { game } = await site.open({ reflections: true }, { draws: true });
  const before = await game.stats();
  await game.set('viewDistance', 3);
  await game.set('bloom', 'true');
  await game.settled();
  expect((await game.stats()).sectionsResident).toBe(37);
  // The first frame with new targets also fills those that are drawn only once.
  await eventually(async () => (await game.stats()).drawCalls).toBe(before.drawCalls + 11);

  await expect(game.set('bloom', 3)).rejects.toThrow('bloom must be one of true, false');
  await expect(game.set('gloom', true)).rejects.toThrow('no setting "gloom"');
  await expect(game.setTime('noon')).rejects.toThrow('time must be');
  await expect(game.setBlock(0, 140, 0, 'cheese')).rejects.toThrow('no block named "cheese"');
  await expect(game.setBlock(0, 320, 0, 'stone')).rejects.toThrow('y must be from 0 to 319');
  await expect(game.teleport({ position: [0, NaN, 0] })).rejects.toThrow('position must be');
  expect(await game.getBlock(0, 140, 0)).toBe('minecraft:grass_block[snowy=false]');
});

test('exposure adapts from daylight to a dim room', async () => {
  const { page, game, screenshot } = await site.open({ time: '12:00', pitch: 30 }, { draws: true });
  await page.evaluate(async () => {
    for (const [x, y, z] of [
      [0, 130, 0],
      [0, 131, 0],
      [0, 131, 1],
      [0, 130, 1],
    ])
      await window.sunhewn.setBlock(x, y, z, 'air');
    await window.sunhewn.setBlock(0, 130, 1, 'redstone_torch');
  });
  const level = async () => mean((await screenshot()).pixels.map(brightness));
  await game.teleport({ position: [0.5, 131.62, 0.5] });
  // At daylight's exposure it would be far darker.
  await eventually(level).toBeGreaterThan(21);
});

test('TAA leaves no ghost of a block that has gone', async () => {
  const { game, screenshot } = await site.open(
    { antialiasing: 'taa', time: '12:00', renderScale: 0.3 },
    { draws: true },
  );
  await game.setBlock(0, 142, 6, 'red_wool');
  for (let frame = 0; frame < 4; frame++) await game.settled();
  const [r, , b] = (await screenshot()).pixel(240, 176);
  expect(r).toBeGreaterThan(b * 2);
  await game.setBlock(0, 142, 6, 'air');
  const after = await screenshot();
  expect(Math.abs(after.pixel(240, 176)[2] - after.pixel(180, 176)[2])).toBeLessThan(8);
});

test('without WebGL2, the page says so', async () => {
  const { page } = await site.visit(
    { seed: 'x' },
    { before: () => (HTMLCanvasElement.prototype.getContext = () => null) },
  );
  expect(await page.getByRole('alert').innerText()).toContain('needs WebGL2');
});

test('a bad option in a link is named, and shown as text', async () => {
  const { page } = await site.visit({ seed: 'x', shadows: '<b>deep</b>' });
  expect(await page.getByRole('alert').innerText()).toContain(
    'shadows must be one of off, cascades, single, distorted, not "<b>deep</b>"',
  );
});

test('the built site works under a sub-path, and asks for nothing outside it', async () => {
  const serve = sirv('dist');
  const outside = [];
  const server = createServer((request, response) => {
    if (request.url.startsWith('/games/voxels/')) request.url = request.url.slice('/games/voxels'.length);
    else outside.push(request.url);
    serve(request, response);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { page, game, settle } = drive(await (await site.newProfile()).newPage());
  await page.goto(`http://127.0.0.1:${server.address().port}/games/voxels/?${new URLSearchParams(QUICK_WORLD)}`);
  await settle();
  expect((await game.stats()).quadsDrawn).toBeGreaterThan(0);
  expect(outside).toEqual([]);
});
