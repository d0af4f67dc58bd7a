import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RangeAllocator } from './range-allocator';

test('runs never overlap, and all of the span comes back when they are freed', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 30 })), { minLength: 50 }), (steps) => {
      const allocator = new RangeAllocator(200);
      const runs = [];
      for (const [frees, number] of steps) {
        if (frees && runs.length > 0) {
          allocator.release(...runs.splice(number % runs.length, 1)[0]);
          continue;
        }
        const start = allocator.allocate(number);
        if (start < 0) continue;
        expect(start + number).toBeLessThanOrEqual(200);
        expect(runs.filter(([other, length]) => other < start + number && start < other + length)).toEqual([]);
        runs.push([start, number]);
      }
      for (const run of runs) allocator.release(...run);
      expect(allocator.allocate(200)).toBe(0);
    }),
    { seed: 7, numRuns: 50 },
  );
});
