import { expect, test } from 'vitest';
import { checkpoints, course } from '../examples/parkour/course';
import { useExample } from './support/examples';
import { eventually, usePages } from './support/pages';

const open = useExample(usePages({ draws: false }), 'parkour');

/** Runs in the page. From now on time passes only in `step`, one tick at a call, so a slow machine misses no jump. */
function stopClock() {
  let nowMs = performance.now();
  const request = requestAnimationFrame;
  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => nowMs });
  window.requestAnimationFrame = (onFrame) => request(() => onFrame(nowMs));
  window.step = (ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) {
      nowMs += 50;
      game.player();
    }
    return { ...game.player(), velocity: game.velocity() };
  };
}

/** Runs in the page. A bot runs the course by W, A, S, D and Space. It never sprints, and jumps well before each edge. */
async function runCourse(platforms) {
  const isOver = ({ from, to }, [x, , z]) => x >= from[0] && x < to[0] + 1 && z >= from[2] && z < to[2] + 1;
  const hold = (code, isDown) => dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
  for (const [index, next] of platforms.slice(1).entries()) {
    const last = platforms[index];
    for (let tick = 0; ; tick++) {
      if (tick > 80) throw new Error(`The bot did not reach the ${next.block} at ${next.from}`);
      const { feet, yaw, velocity, standingOn } = step();
      if (standingOn?.position[1] === next.from[1] && isOver(next, standingOn.position)) break;
      // The change of velocity that would take it to the middle of the platform.
      const [east, , south] = feet.map((at, axis) => (next.middle[axis] - at) * 6 - velocity[axis]);
      const turn = Math.atan2(-east, south) - (yaw * Math.PI) / 180;
      for (const [side, code] of ['KeyW', 'KeyD', 'KeyS', 'KeyA'].entries())
        hold(code, Math.cos(turn - (side * Math.PI) / 2) > 0.38);
      const soon = feet.map((at, axis) => at + velocity[axis] * 0.05);
      hold('Space', standingOn !== null && last.block !== 'parkour:bounce' && !isOver(last, soon));
      // Gives the block the time to crumble.
      if (last.block === 'parkour:crumble') await game.getBlock(...last.from);
    }
  }
  for (const code of ['KeyW', 'KeyD', 'KeyS', 'KeyA', 'Space']) hold(code, false);
}

test('the parkour can be run with the keys, sends back whoever falls, and keeps the best time', async () => {
  const { page, profile, url } = await open();
  await page.waitForFunction(() => window.game);
  await page.evaluate(() => (game.set('viewDistance', 3), game.settled()));
  await page.mouse.click(5, 100);
  await page.locator('#help').waitFor({ state: 'hidden' });
  await page.evaluate(stopClock);

  await page.evaluate(runCourse, course);
  const time = await page.textContent('#time');
  expect(Number(time)).toBeGreaterThan(15);
  expect(await page.textContent('#message')).toContain(`Finished in ${time}. A new best!`);

  const feetAfter = (position, ticks) =>
    page.evaluate(async ([to, count]) => (await game.teleport({ position: to }), step(count).feet), [position, ticks]);
  const above = ({ middle: [x, y, z] }) => [x, y + 1.7, z];
  const [lava, thinAir] = [
    [-5.5, 41.7, 0.5],
    [-15, 30, -10],
  ];
  for (const place of [lava, thinAir]) expect(await feetAfter(place, 12)).toEqual(checkpoints.at(-1).middle);

  await page.keyboard.press('Enter');
  expect([(await page.evaluate(() => step(3))).feet, await page.textContent('#time')]).toEqual([
    course[0].middle,
    '0.00',
  ]);
  await feetAfter(above(course.at(-1)), 5);
  expect(await page.textContent('#message'), 'a short cut').not.toContain('Finished');

  const crumbling = course.find(({ block }) => block === 'parkour:crumble');
  await feetAfter(above(crumbling), 25);
  await eventually(() => page.evaluate((cell) => game.getBlock(...cell), crumbling.from)).toBe('minecraft:air');
  // This resolves once the hole is in the save. Writes are paced by the clock, so that must move on.
  await page.evaluate(() => Promise.all([game.setData('flush', true), step(2)]));
  await page.close();

  const again = (await open({ profile, url })).page;
  await again.waitForFunction(() => window.game);
  expect(await again.textContent('#best')).toBe(`Best ${time}`);
  await eventually(() => again.evaluate((cell) => game.getBlock(...cell), crumbling.from)).toBe('parkour:crumble');
});
