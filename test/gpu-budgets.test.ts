// What a frame asks of a GPU is counted, not timed, so it is the same on every machine. `bench gpu` gives it by pass.
import { expect, test } from 'vitest';
import { withPage } from '../bench/browser';
import { countFrame } from '../bench/gpu';

const COUNTS = ['vertices', 'draws', 'framebufferChanges', 'readBytes', 'writtenBytes', 'meshBytes'];
const BUDGETS = {
  minimal: [235e3, 410, 2, 0.09e6, 105e6, 14.5e6],
  low: [850e3, 1080, 4, 28e6, 158e6, 20.5e6],
  medium: [2.12e6, 3000, 27, 340e6, 290e6, 49e6],
  high: [4e6, 5650, 30, 580e6, 415e6, 93e6],
};

test('each preset keeps within its budgets at the spawn', () =>
  withPage('gpu', async (open) => {
    for (const [preset, budgets] of Object.entries(BUDGETS)) {
      const counts = await countFrame(
        open,
        { preset, seed: 'sunhewn', time: '07:00' },
        { frames: 4, withFragments: false },
      );
      for (const [index, key] of COUNTS.entries()) {
        const budget = budgets[index];
        expect.soft(counts[key], `${preset}'s ${key}`).toBeLessThanOrEqual(budget);
        // A budget that is far above its count would catch nothing.
        expect.soft(counts[key], `${preset}'s ${key}`).toBeGreaterThanOrEqual(budget * 0.8);
      }
    }
  }));
