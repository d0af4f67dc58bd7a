// What a frame asks of a GPU is counted, not timed, so it is the same on every machine. `bench gpu` gives it by pass.
import { expect, test } from 'vitest';
import { withPage } from '../bench/browser';
import { countFrame } from '../bench/gpu';

const COUNTS = ['vertices', 'draws', 'framebufferChanges', 'readBytes', 'writtenBytes', 'meshBytes'];
const BUDGETS = {
  minimal: [211e3, 258, 2, 0.09e6, 105e6, 4.68e6],
  low: [744e3, 640, 4, 15e6, 160e6, 10.4e6],
  medium: [1.66e6, 1450, 27, 210e6, 183e6, 27.8e6],
  high: [2.57e6, 1980, 29, 325e6, 251e6, 52e6],
};

test('each preset keeps within its budgets at the spawn', () =>
  withPage('gpu', async (open) => {
    for (const [preset, budgets] of Object.entries(BUDGETS)) {
      const counts = await countFrame(
        open,
        { preset, seed: 'sunhewn', time: '07:00' },
        { frames: 8, withFragments: false },
      );
      for (const [index, key] of COUNTS.entries()) {
        const budget = budgets[index];
        expect.soft(counts[key], `${preset}'s ${key}`).toBeLessThanOrEqual(budget);
        // A budget that is far above its count would catch nothing.
        expect.soft(counts[key], `${preset}'s ${key}`).toBeGreaterThanOrEqual(budget * 0.8);
      }
    }
  }));
