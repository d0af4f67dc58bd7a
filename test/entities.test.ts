import { expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { Picture } from './support/picture';

const open = useLibrary();

async function redShare(page) {
  const bytes = await page.evaluate(async () => {
    await game.settled();
    return [...new Uint8Array(await (await game.screenshot()).arrayBuffer())];
  });
  const { pixels } = new Picture(Uint8Array.from(bytes));
  return pixels.filter(([red, green]) => red > green * 2).length / pixels.length;
}

test('a click finds an entity and spares the block behind it, and a saved one is drawn at the next visit', async () => {
  const { page, profile, port } = await open();
  const options = { save: 'herd', spawn: [0.5, 142.62, 0.5], pitch: 30, time: '12:00' };
  await page.evaluate(async (given) => {
    await start(given);
    const skin = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
    Object.assign(skin.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 4, 4);
    const model = { texture: skin, parts: [{ boxes: [{ box: [-0.5, 0, -0.5, 0.5, 1, 0.5] }] }] };
    const rest = { kind: 'ruby', gravity: true, saved: true };
    window.ruby = await game.spawn({ model, position: [0.5, 143, 2.5], ...rest });
    window.heard = [];
    game.on('click', ({ block, entity }) => heard.push([block?.position, entity?.kind]));
    game.on('edit', () => heard.push('edit'));
  }, options);
  await page.waitForFunction(() => ruby.onGround);
  expect(await redShare(page)).toBeGreaterThan(0.03);
  await page.mouse.click(50, 50);
  await page.waitForFunction(() => document.pointerLockElement);
  const click = () => Promise.all([page.mouse.down(), page.mouse.up()]);
  await click();
  await page.evaluate(() => ruby.set({ position: [-1.5, 141, 2.5] }));
  await redShare(page);
  await click();
  expect(await page.evaluate(() => heard)).toEqual([[undefined, 'ruby'], [[0, 140, 3], undefined], 'edit']);

  await page.evaluate(() => {
    ruby.set({ position: [0.5, 141, 2.5], data: { found: true } });
    game.destroy();
  });
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0);
  const again = (await open({ profile, port })).page;
  const found = await again.evaluate(
    async (given) => (await start(given)).entities().map((it) => ({ ...it })),
    options,
  );
  expect(found).toMatchObject([{ kind: 'ruby', position: [0.5, 141, 2.5], data: { found: true }, gravity: true }]);
  expect(await redShare(again)).toBeGreaterThan(0.03);
});
