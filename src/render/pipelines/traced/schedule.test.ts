import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Schedule, PATCH_SIDE } from './schedule';

function scheduleFor(width, height) {
  const schedule = new Schedule();
  schedule.restart(width, height);
  return schedule;
}

/** Plans a frame, and returns how many patches it traces. */
function plan(schedule, lateness, samples = 1e6) {
  schedule.plan(samples, lateness);
  return schedule.patchCounts.reduce((sum, count) => sum + count);
}

test('however long frames take, each sample traces every patch once, and is then added once', () => {
  const side = fc.integer({ min: 1, max: 700 });
  const latenesses = fc.array(fc.double({ min: 0, max: 50, noNaN: true }), { minLength: 1 });
  const property = fc.property(
    side,
    side,
    fc.integer({ min: 1, max: 12 }),
    latenesses,
    (width, height, wanted, late) => {
      const schedule = scheduleFor(width, height);
      const added = [];
      let traced = [];
      for (let frame = 0; plan(schedule, late[frame % late.length], wanted) > 0; frame++) {
        schedule.patchCounts.forEach((count, sweep) => {
          const [first, patches, stride, sample] = schedule.sweeps.subarray(sweep * 4);
          // As `patches.vert.glsl` does.
          for (let quad = 0; quad < count; quad++) traced.push(((first + quad) * stride) % patches);
          if (!schedule.completes[sweep]) return;
          added.push([sample, traced.toSorted((a, b) => a - b)]);
          traced = [];
        });
      }
      const length = Math.ceil(width / PATCH_SIDE) * Math.ceil(height / PATCH_SIDE);
      const everyPatch = Array.from({ length }, (_, patch) => patch);
      expect(added).toEqual(Array.from({ length: wanted }, (_, sample) => [sample, everyPatch]));
      expect([schedule.samples, traced]).toEqual([wanted, []]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([0.2, 20])('frames come to take the time that they may, when a patch takes %f thousandths of it', (cost) => {
  const schedule = scheduleFor(1920, 4320);
  const latenesses = [0];
  while (latenesses.length < 60) latenesses.push((plan(schedule, latenesses.at(-1)) * cost) / 1000);
  expect(latenesses.at(-1)).toBeGreaterThan(0.95);
  expect(Math.max(...latenesses)).toBeLessThan(1.05);
});

test('work grows slowly, falls at once after a late frame, and starts lower in a new view', () => {
  const schedule = scheduleFor(1920, 1080);
  let patches;
  for (let frame = 0; frame < 20; frame++) patches = plan(schedule, 0);
  const grown = plan(schedule, 0);
  expect(grown / patches).toBeCloseTo(1.25, 1);
  const cut = plan(schedule, 4);
  expect(cut).toBe(Math.ceil(grown / 4));
  schedule.restart(1920, 1080);
  expect(plan(schedule, 0)).toBeLessThan(cut / 2);
});

test('frames that are always late still trace as much as the first', () => {
  const schedule = scheduleFor(320, 180);
  const patches = Array.from({ length: 5 }, () => plan(schedule, 3));
  expect(patches).toEqual(Array(5).fill(patches[0]));
});

test('a finished picture goes on at its old pace when more samples are wanted, however long it has stood', () => {
  const schedule = scheduleFor(640, 480);
  const pace = plan(schedule, 1, 1);
  while (plan(schedule, 1, 1) > 0);
  expect(plan(schedule, 1000, 2)).toBe(pace);
});
