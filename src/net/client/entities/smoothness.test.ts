import { expect, test } from 'vitest';
import { openEntityNetwork } from '../../../../test/support/entity-network';
import { Random } from '../../../core/random';
import { createEntity } from '../../../engine/entities/entity';

const SPEED = 4.317;
const STEP = SPEED / 20;

/** Each has 120 to 280 ms to the server, each way. */
function twoPlayers(seed, extraMs = () => 0) {
  const network = openEntityNetwork();
  const random = new Random(seed);
  const delayMs = () => 120 + random.next() * 160 + extraMs();
  const [walker, watcher] = [network.join({ delayMs }), network.join({ delayMs })];
  walker.move({ position: [0, 64, 0] });
  watcher.move({ position: [0, 64, 5] });
  network.run(3);
  let x = 0;
  /** Gives where the watcher showed the walker in each tick. */
  const walk = (seconds, speed = SPEED) => {
    const shown = [];
    network.run(seconds, () => {
      walker.move({ position: [(x += speed / 20), 64, 0], velocity: [speed, 0, 0] });
      watcher.move({ position: [x, 64, 5], velocity: [speed, 0, 0] });
      shown.push(watcher.see(walker).position[0]);
    });
    return shown;
  };
  return { ...network, walker, watcher, walk, x: () => x };
}

const stepsOf = (shown) => shown.slice(1).map((at, tick) => at - shown[tick]);
const worstOf = (steps) => Math.max(...steps.map((step) => Math.abs(step / STEP - 1)));

test.each([1, 2, 3])('a steady walk is shown steadily through delay and jitter, with seed %i', (seed) => {
  const { walk, x, run, watcher, walker } = twoPlayers(seed);
  const shown = walk(70).filter((at) => at > 0);
  expect(worstOf(stepsOf(shown).slice(2))).toBeLessThan(0.08);
  expect((x() - shown.at(-1)) / SPEED).toBeLessThan(0.85);
  const stopping = walk(2, 0);
  expect(Math.min(...stepsOf(stopping))).toBeGreaterThan(-0.01);
  run(3);
  expect(watcher.see(walker).position[0]).toBe(x());
});

test("so is one of the server's own entities", () => {
  const { world, run, watcher } = twoPlayers(1);
  const pig = world.add(createEntity({ model: 'block stone', position: [0, 64, 0] }));
  const shown = [];
  run(15, () => {
    pig.position[0] += STEP;
    world.markChanged(pig);
    shown.push(watcher.entities.byId.get(pig.id)?.position[0]);
  });
  expect(worstOf(stepsOf(shown.slice(30)))).toBeLessThan(0.15);
});

test('through a stall it goes on only a little, and then catches up with no jump', () => {
  let extraMs = 0;
  const { walk, x, watcher, walker } = twoPlayers(1, () => extraMs);
  walk(3);
  const stalledAt = x();
  extraMs = 1000;
  const shown = walk(1.1);
  expect(shown.at(-1)).toBeLessThan(stalledAt + 3 * STEP);
  expect(watcher.see(walker).velocity).toEqual([0, 0, 0]);
  extraMs = 0;
  shown.push(...walk(15));
  expect(Math.min(...stepsOf(shown))).toBeGreaterThanOrEqual(0);
  expect(Math.max(...stepsOf(shown))).toBeLessThan(2.5 * STEP);
  expect((x() - shown.at(-1)) / SPEED).toBeLessThan(1);
});

test('a teleport is not smoothed, and a turn takes the shorter way round', () => {
  const { run, walker, watcher } = twoPlayers(1);
  const [places, yaws] = [new Set(), new Set()];
  walker.move({ position: [30, 64, 0], yaw: 350 });
  run(2, () => places.add(watcher.see(walker).position[0]));
  walker.move({ position: [30, 64, 0], yaw: 10 });
  run(2, () => yaws.add((watcher.see(walker).yaw + 370) % 360));
  expect([...places]).toEqual([0, 30]);
  expect(yaws.size).toBeGreaterThan(2);
  expect(Math.max(...yaws)).toBeLessThan(21);
});
