// What a frame asks of a GPU is counted, not timed, so it is the same on every machine. `bench gpu` gives it by pass.
import { expect, test } from 'vitest';
import { withPage } from '../bench/browser';
import { countFrame } from '../bench/gpu';

// The scene is generator 1's, which never changes, so that a change in a count is the renderer's.
const COUNTS = ['vertices', 'draws', 'framebufferChanges', 'readBytes', 'writtenBytes', 'meshBytes'];
const BUDGETS = {
  minimal: [163e3, 258, 2, 86e3, 17.4e6, 5.37e6],
  low: [621e3, 667, 4, 14.8e6, 21.8e6, 7.6e6],
  medium: [1.22e6, 1220, 30, 208e6, 84e6, 20.4e6],
  high: [1.75e6, 1700, 34, 475e6, 150e6, 39.5e6],
};

test('each preset keeps within its budgets at the spawn', () =>
  withPage('gpu', async (open) => {
    for (const [preset, budgets] of Object.entries(BUDGETS)) {
      const counts = await countFrame(
        open,
        { preset, seed: 'sunhewn', generator: 1, creatures: false, time: '07:00' },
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
