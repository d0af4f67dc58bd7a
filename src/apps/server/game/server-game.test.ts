import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openHostedGame, until } from '../../../../test/support/hosted-game';
import { parseState } from '../../../engine/blocks/states';
import { hostGame } from './host-game';

/** Its grass is at y 140. */
const FLAT = { terrain: 'flat' };
const FEET = [0.5, 141, 0.5];
const BALL = { parts: [{ boxes: [{ box: [0, 0, 0, 1, 2, 1], texture: '#ff0000' }] }] };

test("a game's own blocks, terrain, entities and data are there again after a restart", async () => {
  const folder = mkdtempSync(joinPath(tmpdir(), 'sunhewn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = {
    file: joinPath(folder, 'world.db'),
    blocks: [{ name: 'test:ruby', texture: 'no-such.png' }],
    heights: [0, 31],
    generate: (column) => column.fill(0, 0, 0, 15, 4, 15, 'test:ruby'),
  };
  const { game } = await openHostedGame({ ...options, time: '21:30' });
  expect(await game.findGround(100, 100)).toEqual([100.5, 5, 100.5]);
  expect((await game.getFloors(900, 900)).at(900, 900)).toMatchObject([{ y: 5, state: 'test:ruby' }]);
  await expect(game.setBlock(0, 32, 0, 'stone')).rejects.toThrow('y must be from 0 to 31');
  await expect(game.fill([0, 5, 0], [1, 5, 1], 'test:rubi')).rejects.toMatchObject({ code: 'unknown-block' });
  await expect(game.fill([0, 5, 0], [1, 5, 1], 'stone', { signal: AbortSignal.abort() })).rejects.toThrow('Cancelled');
  const ball = await game.spawn({ model: BALL, kind: 'ball', position: [1, 5, 1], saved: true });
  expect(() => ball.set({ animation: 'roll' })).toThrow('it has none');
  ball.set({ position: [2, 5, 2], data: { kicks: 1 } });
  await game.spawn({ model: { creature: 'sheep' }, position: [1, 5, 1], animation: 'walk' });
  // Closing finishes what has been asked for.
  void game.fill([0, 5, 0], [40, 6, 40], 'glass');
  void game.setData('score', 7);
  await game.close();
  await expect(game.getBlock(0, 0, 0)).rejects.toMatchObject({ code: 'destroyed' });

  await expect(hostGame({ file: options.file, port: 0, seed: 'a' })).rejects.toThrow('terrain of your own');
  const { game: again, errors } = await openHostedGame(options);
  expect(await again.raycast([40.5, 20, 40.5], [0, -1, 0], 30)).toMatchObject({ position: [40, 6, 40] });
  expect(again.entities()).toMatchObject([{ kind: 'ball', position: [2, 5, 2], data: { kicks: 1 } }]);
  expect([again.getData('score'), again.time(), errors]).toEqual([7, '21:30', []]);
});

test('a game can protect land against every kind of change, and hears who made the others', async () => {
  const { game, errors, join } = await openHostedGame(FLAT);
  const ann = await join('Ann', FEET);
  const changes = [];
  game.on('blockChange', ({ position, to, author }) => changes.push([...position, to, author]));
  await ann.fill('glass', [10, 141, 3], [11, 141, 3]);
  await game.setBlock(12, 141, 3, 'sand');
  await until(() => changes).toEqual([
    [10, 141, 3, 'minecraft:glass', ann.player.player],
    [11, 141, 3, 'minecraft:glass', ann.player.player],
    [12, 141, 3, 'minecraft:sand', 0],
  ]);

  const asked = [];
  game.on('edit', ({ player, kind, low, high, blocks, preventDefault }) => {
    asked.push([player.name, kind, ...low, ...high, ...blocks].join(' ').replaceAll('minecraft:', ''));
    if (high[0] >= 10) preventDefault('This is the park.');
  });
  const [glass, stone] = ['glass', 'stone'].map((name) => parseState(name));
  const eye = { position: [10.5, 143, 3.5], yaw: 0, pitch: 90 };
  const action = { kind: 'break', eye, reach: 5, held: 'stone', body: [0, 0, 0, 0, 0, 0] };
  for (const change of [
    () => ann.edit(['stone', [10, 142, 3]]),
    () => ann.client.ask('act', { action, seen: [{ position: [10, 141, 3], state: glass }] }),
    () => ann.fill('stone', [0, 141, 0], [30, 150, 30]),
    () =>
      ann.client.ask('setBlocks', { corner: [9, 142, 3], size: [3, 1, 1], palette: [stone, null], cells: [0, 0, 1] }),
    () => ann.client.ask('revert', { low: [9, 141, 3], high: [10, 141, 3] }),
    () => ann.client.ask('undo', null),
  ])
    await expect(change()).rejects.toMatchObject({ code: 'forbidden', message: 'This is the park.' });
  expect(asked).toEqual([
    'Ann set 10 142 3 10 142 3 stone',
    'Ann break 10 141 3 10 141 3 air',
    'Ann fill 0 141 0 30 150 30 stone',
    'Ann paste 9 142 3 10 142 3 stone',
    'Ann revert 9 141 3 10 141 3',
    'Ann undo 10 141 3 11 141 3 air',
  ]);
  expect([await ann.blockAt(10, 141, 3), await ann.blockAt(10, 142, 3), changes.length]).toEqual(['glass', 'air', 3]);

  await ann.edit(['stone', [9, 141, 3]]);
  game.on('edit', () => null.rule);
  await expect(ann.edit(['stone', [8, 141, 3]])).rejects.toMatchObject({ code: 'forbidden' });
  expect(errors).toMatchObject([{ code: 'handler-failed' }]);
});

test('messages go both ways within their limits, and a script can speak to, move and remove a player', async () => {
  const { game, join } = await openHostedGame(FLAT);
  const heard = [];
  game.on('playerJoin', (player) => player.send('hello', player.role));
  game.on('playerLeave', ({ name }) => heard.push(`${name} left`));
  game.on('message', ({ player, name, data }) => heard.push([player.name, name, data]));
  const [ann, bob] = await Promise.all([join('Ann', FEET, 'visitor'), join('Bob', [500, 141, 0])]);
  await ann.send('vote', { player: 'Bob' });
  for (const json of ['{', '1e999', '['.repeat(40) + ']'.repeat(40)])
    await expect(ann.ask({ type: 'message', name: 'bad', json })).rejects.toThrow("A message's data");
  expect(heard.splice(0)).toEqual([['Ann', 'vote', { player: 'Bob' }]]);
  const flood = await Promise.allSettled(Array.from({ length: 60 }, () => bob.send('big', 'x'.repeat(16_000))));
  expect(heard.splice(0).length).toBeLessThan(20);
  expect(flood.findLast(({ reason }) => reason).reason.message).toContain('30 messages a second');
  expect(() => game.send('big', 'x'.repeat(16_384))).toThrow('may take 16384');

  ann.player.teleport({ yaw: 90 });
  expect(await game.playSound('bell.ogg', { position: [3, 141, 0] })).toBe(true);
  await Promise.all([ann.ask({ type: 'sync' }), bob.ask({ type: 'sync' })]);
  expect(ann.news('message')).toMatchObject([{ name: 'hello', json: '"visitor"' }]);
  expect(ann.news('teleport')).toEqual([{ type: 'teleport', to: { yaw: 90 } }]);
  expect([ann.news('sound').length, bob.news('sound').length]).toEqual([1, 0]);
  await bob.player.remove({ reason: 'Too loud.' });
  await until(() => bob.news('ended')).toMatchObject([{ message: 'Too loud.' }]);
  expect([heard, game.players()]).toEqual([['Bob left'], [ann.player]]);
});

test('builders place, lead, remove and undo creatures that are in reach, and nobody else does', async () => {
  const { game, errors, join } = await openHostedGame(FLAT);
  const [ann, bob, eve] = await Promise.all([join('Ann', FEET), join('Bob', FEET), join('Eve', FEET, 'visitor')]);
  let lastTicket = 0;
  async function order(player, given) {
    const ticket = ++lastTicket;
    await player.send('sunhewn:creatures', { ticket, order: given });
    const reply = () =>
      player
        .news('message')
        .map(({ json }) => JSON.parse(json))
        .find((it) => it.ticket === ticket);
    await until(reply).toBeDefined();
    return reply().outcome ?? reply().refusal;
  }
  const pigs = () => game.entities().filter(({ kind }) => kind === 'minecraft:pig');
  const place = { type: 'place', id: 'pig', position: [3.5, 141, 0.5], yaw: 0 };
  expect(await order(eve, place)).toContain('not change it');
  expect(await order(ann, { ...place, position: [60, 141, 0] })).toContain('within 48 blocks');
  expect(await order(ann, { ...place, id: 'constructor' })).toContain('nothing that can be done');
  expect(await order(ann, place)).toBe(true);
  const [{ id: entity }] = pigs();
  expect(await order(ann, { type: 'lead', entity })).toContain('follows you');
  expect(await order(bob, { type: 'remove', entity })).toBe('Somebody else is leading that pig');
  await ann.standAt([10.5, 141, 0.5]);
  await until(() => pigs()[0].position[0]).toBeGreaterThan(4);
  await ann.player.remove();
  await until(() => game.entities().length).toBe(1);
  expect([await order(bob, { type: 'remove', entity }), pigs().length]).toEqual([true, 0]);
  expect([await order(bob, { type: 'undo' }), pigs().length, errors]).toEqual([true, 1, []]);
});
