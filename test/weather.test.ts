import { expect, test } from 'vitest';
import { QUICK_GAME, useLibrary } from './support/library';
import { brightness, mean, Picture } from './support/picture';
import { GROUND, useStills } from './support/stills';

const still = useStills();
const open = useLibrary();
const PIPELINES = [{ preset: 'minimal' }, { preset: 'medium', antialiasing: 'taa' }];

/** How many pixels stand out from those on both sides, as a streak of rain does. */
function streakPixels({ pixels }) {
  const levels = pixels.map(brightness);
  return levels.filter((level, at) => level > levels[at - 2] + 12 && level > levels[at + 2] + 12).length;
}

test.each(PIPELINES)('at $preset, rain shows against a dark wall, but not under a glass roof', async (settings) => {
  const wall = ['black_concrete', [-8, GROUND, 6], [8, GROUND + 8, 6]];
  const roof = ['glass', [-8, GROUND + 9, -2], [8, GROUND + 9, 6]];
  const view = { ...settings, weather: 'storm', eye: [0.5, GROUND + 4, 0.5], target: [0.5, GROUND + 4, 6], fov: 50 };
  expect(streakPixels(await still({ ...view, boxes: [wall] }))).toBeGreaterThan(40);
  expect(streakPixels(await still({ ...view, boxes: [wall, roof] }))).toBe(0);
});

test.each(['minimal', 'medium'])('at %s, ground darkens in the rain, but not under glass', async (preset) => {
  const floor = ['light_gray_concrete', [-8, GROUND - 1, -8], [8, GROUND - 1, 8]];
  const roof = ['glass', [1, GROUND + 8, -8], [8, GROUND + 8, 8]];
  const view = { preset, weather: 'rain', eye: [0.5, GROUND + 6, 0], target: [0.5, GROUND, 1], boxes: [floor, roof] };
  const openToCovered = (picture) =>
    picture.brightnessAt([-2.5, GROUND, 1], 8) / picture.brightnessAt([3.5, GROUND, 1], 8);
  expect(openToCovered(await still({ ...view, wetGround: false }))).toBeCloseTo(1, 1);
  expect(openToCovered(await still(view))).toBeLessThan(0.92);
});

test('puddles mirror a wall, on some of the ground and not all', async () => {
  const floor = ['gray_concrete', [-14, GROUND - 1, -14], [14, GROUND - 1, 14]];
  const wall = ['red_concrete', [-20, GROUND, 14], [20, GROUND + 12, 14]];
  const view = { eye: [0.5, GROUND + 3, -10], target: [0.5, GROUND, 0], fov: 40, size: [80, 60] };
  async function redShare(settings) {
    const { pixels } = await still({
      ...view,
      weather: 'rain',
      glossyReflections: true,
      boxes: [floor, wall],
      ...settings,
    });
    return mean(pixels.slice(80 * 20).map(([red, , blue]) => Number(red > blue * 1.3)));
  }
  expect(await redShare({})).toSatisfy((share) => share > 0.01 && share < 0.7);
  expect(await redShare({ wetGround: false })).toBe(0);
});

test.each(['minimal', 'medium'])('at %s, rain rings open water, and not water under glass', async (preset) => {
  const pool = ['water', [-6, GROUND - 2, -2], [6, GROUND - 1, 8]];
  const roof = ['glass', [-8, GROUND + 4, -4], [8, GROUND + 4, 10]];
  const view = { preset, weather: 'storm', eye: [0.5, GROUND + 1.5, 0], target: [0.5, GROUND, 3], fov: 40 };
  const ringed = async (boxes) =>
    (await still({ ...view, boxes })).shareChanged(await still({ ...view, boxes, rainRings: false }), 4);
  expect(await ringed([pool])).toBeGreaterThan(0.01);
  expect(await ringed([pool, roof])).toBe(0);
});

test('once all is dry, a frame is drawn as it was before the rain', async () => {
  const { page } = await open();
  const [before, rain, after] = await page.evaluate(
    async (settings) => {
      await start({ settings, time: '09:00', pitch: 60 });
      const frames = [];
      for (const weather of ['clear', 'rain', 'clear']) {
        game.setWeather(weather, 0);
        await game.settled();
        const png = [...new Uint8Array(await (await game.screenshot({ width: 32, height: 24 })).arrayBuffer())];
        frames.push({ png, drawCalls: game.stats().drawCalls });
      }
      return frames;
    },
    // The outer cascades are drawn in turn, so with them the number of draws would vary from frame to frame.
    { ...QUICK_GAME.settings, shadows: 'single', quality: 'low' },
  );
  expect(after.drawCalls).toBe(before.drawCalls);
  expect(rain.drawCalls).not.toBe(before.drawCalls);
  const [first, last] = [before, after].map(({ png }) => new Picture(Uint8Array.from(png)));
  expect(last.shareChanged(first)).toBe(0);
});
