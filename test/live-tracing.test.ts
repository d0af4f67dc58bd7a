import { expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { Picture } from './support/picture';

const open = useLibrary();

test('a resting camera is traced, can be stopped and saved, and starts again when it moves', async () => {
  const { page } = await open();
  const shot = async () =>
    new Picture(await page.evaluate(async () => new Uint8Array(await (await game.screenshot()).arrayBuffer())));
  const trace = () => page.evaluate(() => camera.state.trace);
  await page.evaluate(async () => {
    document.querySelector('canvas').style = 'width: 64px; height: 48px';
    await start({ time: '12:00', spawn: [0.5, 143, 0.5], pitch: 40 });
    // Levels of sky light die under a wide roof, however high it is. Rays come in from the sides.
    await game.fill([-14, 170, -14], [14, 170, 14], 'stone');
    window.camera = await game.detachCamera({ exposure: 0, sun: { azimuth: 0, elevation: 90 } });
    await game.settled();
  });
  const realTime = await shot();

  await page.evaluate(() => camera.trace(60_000));
  await page.waitForFunction(() => camera.state.trace.samples > 0, null, { timeout: 90_000 });
  await page.evaluate(() => camera.stopTracing());
  const stopped = await trace();
  expect(stopped).toMatchObject({ wantedSamples: 60_000, isRefining: false, leftOut: '' });
  const traced = await shot();
  expect(await trace()).toEqual(stopped);
  expect(traced.shareChanged(await shot(), 0)).toBe(0);
  await page.evaluate(() => game.screenshot({ width: 16, height: 16 }));
  expect(traced.shareChanged(await shot(), 0)).toBe(0);
  expect(await trace()).toEqual(stopped);
  const brightness = (picture) => picture.pixel(32, 24)[1];
  expect(brightness(traced)).toBeGreaterThan(brightness(realTime) + 30);

  await page.evaluate(() => camera.turn(10, 0));
  await page.waitForFunction(() => camera.state.trace.samples === 0 && camera.state.trace.isRefining);
  await page.evaluate(() => camera.trace(null));
  expect(await trace()).toBeNull();
  await expect(page.evaluate(() => camera.trace(0))).rejects.toThrow('samples');
}, 120_000);
