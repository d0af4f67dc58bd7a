import { expect, test } from 'vitest';
import { QUICK_GAME, useLibrary } from './support/library';

const open = useLibrary();

/** After `holdFrames()`, time stands still, and only `drawFrame()` moves it on. That returns the picture's mean green. */
function addFrameStepper() {
  window.holdFrames = async () => {
    const request = window.requestAnimationFrame;
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    await new Promise((done) => request(done));
    let now = performance.now();
    performance.now = () => now;
    // A fence stays unsignalled until the task ends, though reading the canvas has waited for its frame.
    WebGL2RenderingContext.prototype.getSyncParameter = () => WebGL2RenderingContext.SIGNALED;
    const copy = new OffscreenCanvas(32, 24).getContext('2d', { willReadFrequently: true });
    window.drawFrame = () => {
      now += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(now);
      copy.drawImage(document.querySelector('canvas'), 0, 0, 32, 24);
      const greens = copy.getImageData(0, 0, 32, 24).data.filter((_, at) => at % 4 === 1);
      return greens.reduce((sum, green) => sum + green, 0) / greens.length;
    };
  };
}

test('a white room whose roof is closed fades to dark in every frame, and not in steps', async () => {
  const { page } = await open({ before: addFrameStepper });
  const greens = await page.evaluate(
    async (settings) => {
      await start({ settings, time: '12:00' });
      await game.fill([0, 140, 0], [10, 146, 10], 'white_concrete');
      await game.fill([1, 141, 1], [9, 145, 9], 'air');
      await game.fill([4, 146, 4], [6, 146, 6], 'air');
      await game.teleport({ position: [2, 142.62, 2], yaw: 135, pitch: 0 });
      await game.settled();
      await holdFrames();
      const lit = drawFrame();
      await game.fill([4, 146, 4], [6, 146, 6], 'white_concrete');
      return [lit, ...Array.from({ length: 9 }, drawFrame)];
    },
    { ...QUICK_GAME.settings, quality: 'low', bouncedLight: true },
  );
  for (let frame = 1; frame < greens.length; frame++) expect(greens[frame]).toBeLessThan(greens[frame - 1]);
  // The first frame loses the sunbeam itself, and the rest only what had bounced.
  expect(greens[1]).toBeGreaterThan(40);
  expect(greens.at(-1)).toBeLessThan(15);
});
