import { expect, test } from 'vitest';
import { eventually, STANDING, usePages } from './support/pages';

const site = usePages({ draws: false });

const kindsIn = (page) => page.evaluate(() => window.sunhewn.entities().map(({ kind }) => kind));
const creaturesIn = async (page) => (await kindsIn(page)).filter((kind) => kind !== 'sunhewn:lead');

/** In one task, so that it cannot walk out of the aim. */
const clickOn = (page, kind, button) =>
  page.evaluate(
    async ([wanted, which]) => {
      const game = window.sunhewn;
      const [x, y, z] = game.entities().find((entity) => entity.kind === wanted).position;
      const arrived = game.teleport({ position: [x, y + 3, z], pitch: 90, flying: true });
      for (const type of ['mousedown', 'mouseup'])
        document.pointerLockElement.dispatchEvent(new MouseEvent(type, { button: which, bubbles: true }));
      await arrived;
    },
    [kind, button],
  );

test('a creature is placed from the inventory, summoned, led and removed, and is there after a reload', async () => {
  const { page, game, play, click, command, button, settle } = await site.open({ pos: STANDING.join(), pitch: 40 });
  await play();
  await page.keyboard.press('KeyE');
  await button('Creatures').click();
  await page.locator('.block-grid').getByRole('button', { name: 'Sheep' }).click();
  await page.keyboard.press('Escape');
  await play();
  await page.locator('.crosshair').waitFor({ state: 'attached' });
  await click('right');
  await eventually(() => kindsIn(page)).toEqual(['minecraft:sheep']);
  await command('/summon minecraft:cow ~4 ~ ~');
  await eventually(() => kindsIn(page)).toEqual(['minecraft:sheep', 'minecraft:cow']);
  await page.locator('.crosshair').waitFor({ state: 'attached' });

  await clickOn(page, 'minecraft:cow', 2);
  await eventually(() => kindsIn(page)).toContain('sunhewn:lead');
  await page.keyboard.press('KeyQ');
  await eventually(() => kindsIn(page)).toEqual(['minecraft:sheep', 'minecraft:cow']);
  await clickOn(page, 'minecraft:cow', 0);
  await eventually(() => kindsIn(page)).toEqual(['minecraft:sheep']);
  await page.keyboard.press('KeyZ');
  await eventually(() => kindsIn(page)).toEqual(['minecraft:sheep', 'minecraft:cow']);

  await game.setData('saved', true);
  await page.reload();
  await settle();
  expect([await creaturesIn(page), (await game.hotbar()).slots[0]]).toEqual([
    ['minecraft:sheep', 'minecraft:cow'],
    'item:sheep',
  ]);
  // They live again, though a flat world has no wild ones.
  const { position } = await page.evaluate(() => ({ position: window.sunhewn.entities()[0].position }));
  await game.teleport({ position: [position[0], position[1] + 1.62, position[2] + 0.2], flying: false });
  await eventually(() => page.evaluate(() => window.sunhewn.entities()[0].position)).not.toEqual(position);
});

test('a natural world has wild ones once it has settled, until they are turned off', async () => {
  const { page, game } = await site.open({ terrain: 'natural', generator: 1 });
  expect((await kindsIn(page)).length).toBeGreaterThan(1);
  await game.set('creatures', false);
  await eventually(() => kindsIn(page)).toEqual([]);
});
