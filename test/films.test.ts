import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { BufferSource, Input, MP4, WEBM } from 'mediabunny';
import { afterAll, expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { usePages } from './support/pages';
import { Picture } from './support/picture';
import { cottage } from './support/small-imports';

const openLibrary = useLibrary();
const site = usePages({ draws: false });
const folder = mkdtempSync(join(tmpdir(), 'sunhewn-'));
afterAll(() => rmSync(folder, { recursive: true }));

function film(line) {
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve('bin/sunhewn.js'), 'film', ...line.split(' ')],
      { cwd: folder },
      (error, _, stderr) => done({ code: error?.code ?? 0, stderr }),
    ),
  );
}

async function describeVideo(bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: [MP4, WEBM] });
  const track = await input.getPrimaryVideoTrack();
  const { matrix, fullRange } = await track.getColorSpace();
  const { packetCount } = await track.computePacketStats();
  const seconds = await input.computeDuration();
  return { size: [track.displayWidth, track.displayHeight], frames: packetCount, seconds, matrix, fullRange };
}

test('a path gives the same frames however slowly they are taken, and leaves the game as it was', async () => {
  const { page } = await openLibrary();
  const { zips, before, after, cancelled } = await page.evaluate(async () => {
    await start({ time: '09:00', weather: 'rain' });
    // It ends far outside what has loaded, at night.
    const keyframes = [
      { position: [0.5, 146, 0.5], pitch: 60, time: '12:00' },
      { position: [400.5, 146, 0.5], time: '00:30' },
    ];
    await game.fill([395, 141, -5], [405, 141, 10], 'glowstone');
    const state = () => [game.player().position, game.weather()];
    const before = state();
    const planned = await game.planFilm({ width: 48, height: 32, duration: 1, path: { keyframes } });
    const options = { format: 'png', fps: 3, seconds: 2 };
    const quick = new Uint8Array(await (await planned.record(options)).arrayBuffer());
    const slow = [];
    const write = ({ data }) => new Promise((resolve) => setTimeout(resolve, 20, slow.push(...data)));
    await planned.record({ ...options, output: { write } });
    const job = new AbortController();
    const cancelled = await planned
      .record({ signal: job.signal, onFrame: () => job.abort() })
      .catch(({ code }) => code);
    await game.settled();
    return { zips: [quick, Uint8Array.from(slow)], before, after: state(), cancelled };
  });
  const [quick, slow] = zips.map((zip) => unzipSync(zip));
  expect(Object.keys(quick)).toEqual(['frame-00001.png', 'frame-00002.png', 'frame-00003.png']);
  expect(slow).toEqual(quick);
  const [noon, , night] = Object.values(quick).map((png) => new Picture(png).pixel(24, 16));
  // Grass, and then the glowstone.
  expect([noon[1] > noon[0], night[0] > night[2] + 20]).toEqual([true, true]);
  expect([after, cancelled]).toEqual([before, 'cancelled']);
});

test('photo mode keeps keyframes through a reload, goes to them, and records them', async () => {
  const profile = await site.newProfile({ viewport: { width: 640, height: 480 } });
  const { page, game, button, downloaded, settle, play } = await site.open({}, { profile });
  const openTab = async () => {
    await play();
    await page.keyboard.press('KeyO');
    await button('Film').click();
  };
  await openTab();
  await page.getByRole('combobox', { name: 'Move' }).selectOption('path');
  await button('Add a keyframe').click();
  const { yaw } = await game.player();
  await page.mouse.move(400, 40);
  await page.mouse.down();
  await page.mouse.move(460, 40);
  await page.mouse.up();
  await button('Add a keyframe').click();
  const turned = await game.player();
  await page.getByRole('textbox', { name: 'Length' }).fill('0.1');
  await page.keyboard.press('Enter');
  await page.getByLabel('Film size').selectOption('360');
  await page.getByLabel('Film format').selectOption('webm');
  // This resolves once all that came before it is saved.
  await game.setData('saved', true);

  await page.reload();
  await settle();
  await openTab();
  await button('Go to keyframe 2').click();
  await expect.poll(async () => (await game.player()).yaw).toBeCloseTo(turned.yaw);
  expect(turned.yaw).not.toBeCloseTo(yaw);
  const { name, buffer } = await downloaded(() => button('Record the path').click());
  expect(name).toMatch(/\.webm$/);
  expect(await describeVideo(buffer)).toMatchObject({ size: [640, 360], frames: 3 });
});

test('film writes a turntable as an MP4 that says how its colours are coded', async () => {
  writeFileSync(join(folder, 'cottage.schem'), cottage());
  const { code } = await film('cottage.schem -o a.mp4 --turntable --duration 1 --fps 8 --size 64x48 --preset minimal');
  expect(code).toBe(0);
  expect(await describeVideo(readFileSync(join(folder, 'a.mp4')))).toEqual({
    ...{ size: [64, 48], frames: 8, seconds: 1 },
    ...{ matrix: 'bt709', fullRange: false },
  });
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test.each([
  ['-o b.mp4', 'give --turntable or --path'],
  ['-o b.mp4 --turntable --size 63x48', 'an MP4 needs an even width and height'],
  ['-o b.mp4 --path p.json --time 12:00', 'the keyframes of p.json have "time", so leave out --time'],
  ['-o b.mp4 --path p.json --sun 90,20', 'move the sun, so leave out --sun'],
  ['-o b.mp4 --path p.json --lens 50', 'an isometric camera has no lens'],
])('film %s is refused', async (line, message) => {
  const keyframes = ['10:00', '18:00'].map((time) => ({ position: [0, 0, 0], time }));
  writeFileSync(join(folder, 'p.json'), JSON.stringify({ camera: 'isometric', keyframes }));
  expect(await film(line)).toEqual({ code: 1, stderr: expect.stringContaining(message) });
});
