import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';

const SURFACE = [0, 8, 0];

/** A flat world with a sealed hall under it, from x = 0 to 79 and y = 36 to 44, that the page has never been sent. */
async function overHall() {
  const world = openLocalWorld({ viewDistance: 5 });
  await world.fill('air', [1, 36, 4], [78, 44, 11]);
  world.moveTo(0, SURFACE);
  await world.settle();
  const hall = () => [0, 1, 2, 3, 4].map((x) => world.shown.get(`${x},0`)[2]);
  return { ...world, hall, heldCount: () => hall().filter(Boolean).length };
}

test('a sealed cave is withheld, and is sent as it would have been once the eye is in it', async () => {
  const [world, seeingAll] = [await overHall(), await overHall()];
  seeingAll.moveTo(0);
  await seeingAll.settle();
  expect([world.heldCount(), seeingAll.heldCount()]).toEqual([0, 5]);

  world.moveTo(0, [0, 2, 0]);
  await world.settle();
  expect(world.hall()).toEqual(seeingAll.hall());
});

test('a cave is let go of when the eye has been out of it for two sections', async () => {
  const { moveTo, settle, heldCount } = await overHall();
  const counts = [];
  for (const y of [2, 8, 9]) {
    moveTo(0, [0, y, 0]);
    await settle();
    counts.push(heldCount());
  }
  expect(counts).toEqual([5, 5, 0]);
});

test('once the eye has been in a block, all caves are held for a few steps, but not after a leap', async () => {
  const { moveTo, settle, heldCount } = await overHall();
  const counts = [];
  for (const eye of [undefined, SURFACE, [0, 9, 0], [0, 10, 0], [0, 19, 0]]) {
    moveTo(0, eye);
    await settle();
    counts.push(heldCount());
  }
  expect(counts).toEqual([5, 5, 5, 5, 0]);
});

test('digging through a wall sends all that lies behind it first', async () => {
  const { client, moveTo, settle, fill, edit, heldCount } = await overHall();
  await fill('air', [-8, 40, 8], [-1, 40, 8]);
  moveTo(-1, [-1, 2, 0]);
  await settle();
  expect(heldCount()).toBeLessThan(5);

  const heldAtEdit = [];
  client.events.on('update', (update) => {
    if (update.type === 'sectionsMeshed') heldAtEdit.push(heldCount());
  });
  await edit(['air', [0, 40, 8]]);
  expect(heldAtEdit[0]).toBe(5);
});

test('a large change that opens a cave has it sent', async () => {
  const { moveTo, settle, fill, heldCount } = await overHall();
  await fill('air', [-8, 40, 8], [-1, 40, 8]);
  moveTo(-1, [-1, 2, 0]);
  await settle();
  await fill('air', [-14, 33, 1], [0, 46, 14]);
  await settle();
  expect(heldCount()).toBe(5);
});
