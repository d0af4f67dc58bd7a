// Pages that join a real `sunhewn host`. The made-up name leads to this machine, and is an insecure origin, as a home network's are.
import { expect, test } from 'vitest';
import { eventually, usePages } from './support/pages';
import { hostWorld, joinWorld, openLink } from './support/shared-world';
import { findTouchFaults } from './support/touch-targets';

const site = usePages({
  draws: false,
  browserFlags: ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'],
});
const [AIR, BRICKS, GLASS] = ['air', 'bricks', 'glass'].map((name) => `minecraft:${name}`);

const onLaptop = (link) => link.replace('127.0.0.1', 'laptop.test');
const names = async ({ server }) => (await server.state()).present.map(({ name }) => name);
const killHost = ({ page }) =>
  Promise.all(
    page
      .workers()
      .map((worker) => worker.evaluate(() => self.name === 'host' && void (self.onmessage = () => self.close()))),
  );

test('two players build, talk and share a sky, through a reload, a dead host and a dead server', async () => {
  const { links, start, stop } = await hostWorld();
  const profile = await site.newProfile();
  const ann = await joinWorld(profile, onLaptop(links.owner), { name: 'Ann', color: 'teal' });
  await ann.game.setTime('03:00');
  const bob = await joinWorld(profile, onLaptop(links.builder), { name: 'Bob', time: '15:00' });
  expect(await bob.page.evaluate(() => isSecureContext)).toBe(false);
  expect(await names(ann)).toEqual(['Ann', 'Bob']);
  expect((await ann.server.state()).me).toMatchObject({ name: 'Ann', color: 'teal', role: 'owner' });
  expect(await bob.server.links()).toEqual({ builder: onLaptop(links.builder), visitor: onLaptop(links.visitor) });
  for (const { game } of [ann, bob]) expect(await game.time()).toMatch(/^0[34]:/);

  await ann.page.evaluate(() => sunhewn.on('chat', (message) => (window.heard = message)));
  await bob.server.chat('<b>hello</b>');
  await eventually(() => ann.page.evaluate(() => window.heard)).toMatchObject({
    from: { name: 'Bob' },
    text: '<b>hello</b>',
  });
  await expect(ann.server.chat(`Come to ${links.owner}!`)).rejects.toThrow('lock you out');
  await bob.game.setWeather('rain');
  await ann.game.setBlock(0, 141, 4, 'bricks');
  expect(await bob.game.fill([1, 141, 4], [2, 141, 4], 'glass')).toBe(2);
  await eventually(() => ann.game.getBlock(2, 141, 4)).toBe(GLASS);
  expect(await ann.game.weather()).toBe('rain');
  await ann.game.undo();
  await eventually(() => bob.game.getBlock(0, 141, 4)).toBe(AIR);
  expect(await bob.game.getBlock(1, 141, 4)).toBe(GLASS);

  // Each sees the other, under a name that stays text, which photo mode hides.
  await bob.server.setProfile({ name: '<i>Bob</i>' });
  await bob.game.teleport({ position: [0.5, 142.62, 8.5] });
  await ann.game.teleport({ position: [0.5, 142.62, -2.5], yaw: 0, pitch: 0 });
  await eventually(() => ann.game.players()).toMatchObject([
    { name: '<i>Bob</i>', position: [0.5, expect.closeTo(141), 8.5] },
  ]);
  const tag = ann.page.locator('.sunhewn-names').getByText('<i>Bob</i>');
  const middleOf = (box) => box && Math.round((box.x + box.width / 2) / 4);
  await eventually(async () => middleOf(await tag.boundingBox())).toBe(Math.round(ann.page.viewportSize().width / 8));
  await ann.page.evaluate(async () => void (await sunhewn.detachCamera()));
  await tag.waitFor({ state: 'detached' });
  await ann.game.teleport({ yaw: 0 });
  await tag.waitFor();
  await bob.server.setProfile({ name: 'Bob' });

  // A new secret and a new name outlast the host, and then the page.
  const newLink = await ann.server.replaceLink('owner');
  await ann.server.setProfile({ name: 'Anna' });
  await ann.game.teleport({ position: [3.5, 150, -2.5], flying: true });
  await ann.game.configurePlayer({ selectedSlot: 2, held: 'gold_block' });
  await ann.game.setData('mine', 7);
  await killHost(ann);
  await ann.game.setBlock(0, 141, 5, 'bricks');
  expect(await names(bob)).toEqual(['Bob', 'Anna']);

  await stop();
  await eventually(async () => (await ann.server.state()).connection).toBe('rejoining');
  await ann.page.evaluate(() => void sunhewn.setBlock(0, 141, 6, 'bricks'));
  await eventually(() => ann.game.getBlock(0, 141, 6)).toBe(BRICKS);
  const warnsOfLeaving = () => ann.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect([(await ann.server.state()).unacknowledgedEdits, await warnsOfLeaving()]).toEqual([1, true]);
  await start();
  await eventually(warnsOfLeaving).toBe(false);
  await eventually(() => bob.game.getBlock(0, 141, 6)).toBe(BRICKS);

  const { player } = (await ann.server.state()).me;
  expect(new URL(ann.page.url()).hash).toBe(new URL(newLink).hash);
  await ann.page.reload();
  await ann.settle();
  expect((await ann.server.state()).me).toMatchObject({ player, name: 'Anna', role: 'owner' });
  expect((await ann.game.player()).position).toEqual([3.5, 150, -2.5]);
  expect([(await ann.game.hotbar()).slots[2], await ann.game.getData('mine')]).toEqual(['gold_block', 7]);

  const { me } = await bob.server.state();
  expect(await ann.server.rollBack(me.player, 3_600_000)).toBe(2);
  await ann.server.removePlayer(me.player);
  expect(await bob.page.getByRole('alert').innerText()).toContain('removed you');
});

test('a link that is cut short is refused, and a whole one pasted over it joins a visitor, who cannot build', async () => {
  const { links } = await hostWorld();
  const { page, game, server, settle, play, click } = await openLink(
    await site.newProfile(),
    links.visitor.slice(0, -3),
  );
  expect(await page.getByRole('alert').innerText()).toContain('cut short');
  await page.evaluate((hash) => (location.hash = hash), new URL(links.visitor).hash);
  await settle();
  await game.teleport({ pitch: 90 });
  await page.evaluate(() => sunhewn.on('blockChange', () => (window.hasFlickered = true)));
  await play();
  await click();
  await page.getByText('visit this world, but not change it').waitFor();
  await expect(game.setBlock(0, 141, 4, 'bricks')).rejects.toThrow('not change it');
  await expect(game.setTime('03:00')).rejects.toThrow('not change it');
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Players' }).waitFor();
  expect(await page.getByRole('button', { name: 'Schematics' }).count()).toBe(0);
  await expect(server.knownPlayers()).rejects.toThrow('owner');
  expect(await page.evaluate(() => window.hasFlickered)).toBeUndefined();
});

test('an owner and a friend on a phone chat, meet, invite and keep order through the screens', async () => {
  const { links } = await hostWorld();
  const phone = await site.newProfile({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  const [ann, bob] = await Promise.all([
    site.newProfile().then((profile) => joinWorld(profile, links.owner, { name: 'Ann' })),
    joinWorld(phone, onLaptop(links.builder), { pos: '300.5,142.62,0.5', yaw: 90 }),
  ]);
  const press = ({ button }, name) => button(name).dispatchEvent('click');
  const fitsFingers = async () => expect(await bob.page.evaluate(findTouchFaults)).toEqual([]);

  await press(bob, 'Choose a name');
  await bob.page.getByRole('textbox').fill('Server 2');
  await fitsFingers();
  await press(bob, 'Save');
  await bob.page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(bob, 'Tap to play');
  await press(bob, 'Chat');
  await bob.page.getByRole('textbox').fill('x'.repeat(501));
  await bob.page.keyboard.press('Enter');
  await bob.page.getByText('this has 501').waitFor();
  await bob.page.getByRole('textbox').fill('<b>hello</b> 👋');
  await bob.page.keyboard.press('Enter');
  await eventually(() => ann.page.getByRole('log').textContent()).toContain('Player Server 2: <b>hello</b> 👋');

  await bob.game.fill([297, 141, -1], [297, 143, 1], 'bricks');
  await press(bob, 'Menu');
  await press(bob, 'Invite');
  expect(await bob.page.getByRole('textbox').inputValue()).toBe(onLaptop(links.builder));
  expect(await bob.button('Owner').count()).toBe(0);
  await fitsFingers();

  await ann.play();
  await ann.command('/tp server 2');
  await ann.page.getByText('Went to').waitFor();
  const { feet, flying } = await ann.game.player();
  expect([feet[0] > 298, feet[1], flying]).toEqual([true, 141, false]);
  expect(Math.hypot(feet[0] - 300.5, feet[2] - 0.5)).toBeCloseTo(3, 0);
  await ann.command('/who 297 141 0');
  await ann.page.getByText(/Server 2.* put bricks/).waitFor();
  await ann.page.keyboard.press('Escape');
  await ann.page.keyboard.press('KeyP');
  for (const name of ['Players', 'Roll back', 'Last hour']) await press(ann, name);
  await ann.page.getByText('Put back 9 blocks').waitFor();
  await press(ann, 'Undo');
  await eventually(() => bob.game.getBlock(297, 141, 0)).toBe(BRICKS);
  await press(ann, 'Remove');
  await ann.page.getByText('Remove, and replace').dispatchEvent('click');
  await bob.page.getByText('removed you').waitFor();
  await ann.page.getByText('and replaced the').waitFor();
  await ann.button('Let back').waitFor();
  expect((await ann.server.links()).builder).not.toBe(links.builder);
});
