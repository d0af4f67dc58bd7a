// What a frame asks of a GPU is counted, not timed, so it is the same on every machine. `bench gpu` gives it by pass.
import { expect, test } from 'vitest';
import { withPage } from '../bench/browser';
import { countFrame } from '../bench/gpu';

// The scene is a new world's spawn, with its village and wildlife. Each budget is about 8% over its count, or at its target.
const COUNTS = ['vertices', 'draws', 'framebufferChanges', 'readBytes', 'writtenBytes', 'meshBytes'];
const BUDGETS = {
  minimal: [200e3, 288, 2, 124e3, 17.9e6, 4.93e6],
  low: [770e3, 910, 4, 24.3e6, 22.5e6, 6.5e6],
  medium: [1.47e6, 1600, 31, 243e6, 103e6, 17.7e6],
  high: [2.28e6, 2000, 35, 568e6, 172e6, 35.8e6],
};

test('each preset keeps within its budgets at the spawn', { timeout: 360_000 }, () =>
  withPage('gpu', async (open) => {
    for (const [preset, budgets] of Object.entries(BUDGETS)) {
      const counts = await countFrame(
        open,
        { preset, seed: 'sunhewn', generator: 2, time: '07:00' },
        { frames: 8, withFragments: false },
      );
      expect.soft(counts.passes.entities?.vertices, `${preset}'s creatures`).toBeGreaterThan(0);
      for (const [index, key] of COUNTS.entries()) {
        const budget = budgets[index];
        expect.soft(counts[key], `${preset}'s ${key}`).toBeLessThanOrEqual(budget);
        // A budget that is far above its count would catch nothing.
        expect.soft(counts[key], `${preset}'s ${key}`).toBeGreaterThanOrEqual(budget * 0.8);
      }
    }
  }),
);
