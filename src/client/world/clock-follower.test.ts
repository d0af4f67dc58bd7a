import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { ClockFollower } from './clock-follower';

/** A day of 1,200 seconds. */
const RATE = 0.02;

function startClock() {
  let nowMs = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => spy.mockRestore());
  const world = openLocalWorld();
  const shown = { day: 0, hours: 0 };
  const clock = new ClockFollower(world.client, shown);
  /** Half a second passes, of which the page counts `countedMs`, or draws no frame at all. */
  async function pass(rate, countedMs = 500) {
    nowMs += 500;
    if (countedMs !== null) clock.advance(countedMs, rate);
    await world.runTicks(1);
    return shown.hours;
  }
  return { ...world, clock, shown, pass, announced: () => world.ofType('timeOfDay').at(-1).time };
}

test("the page comes round to the simulation's time without a jump, across midnight", async () => {
  const { clock, pass, announced, shown } = startClock();
  clock.set(23.9);
  await pass(RATE, 0);
  let last = await pass(RATE, 100);
  for (let frame = 0; frame < 41; frame++) {
    const hours = await pass(RATE);
    expect(((hours - last + 24) % 24) / (RATE / 2)).toBeCloseTo(1.05, 0.9);
    last = hours;
  }
  expect(announced().hours).toBeCloseTo(23.9 + 21 * RATE - 24, 6);
  expect(last).toBeCloseTo(announced().hours, 6);
  expect([shown.day, announced().day]).toEqual([1, 1]);
});

test('a stopped day stays exactly where it was, and a new host takes up the time', async () => {
  const { clock, pass, announced, threads } = startClock();
  clock.set(10);
  for (let frame = 0; frame < 5; frame++) await pass(RATE);
  const stopped = await pass(0);
  for (let frame = 0; frame < 5; frame++) expect(await pass(0)).toBe(stopped);
  threads.host.kill();
  expect([await pass(0), announced()]).toEqual([stopped, { day: 0, hours: stopped, hoursPerSecond: 0 }]);
});

test('an announcement that is on its way does not undo setting the time', async () => {
  const { client, clock, pass, shown } = startClock();
  await pass(RATE);
  clock.set(18);
  client.events.emit('update', { type: 'timeOfDay', time: { day: 0, hours: 3, hoursPerSecond: RATE } });
  expect(shown.hours).toBe(18);
});

test('the day stops while no frames are drawn', async () => {
  const { clock, pass, announced } = startClock();
  clock.set(10);
  const hidden = await pass(RATE);
  for (let wait = 0; wait < 30; wait++) expect(await pass(RATE, null)).toBe(hidden);
  expect(announced()).toEqual({ day: 0, hours: hidden, hoursPerSecond: 0 });
});
