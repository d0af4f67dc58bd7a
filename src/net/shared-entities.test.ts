import { expect, onTestFinished, test } from 'vitest';
import { openLocalServer } from '../../test/support/local-server';
import { EntityStore } from '../client/entities/entity-store';
import { entityApi, toOtherPlayer } from '../client/game/entity-api';
import { ScriptEvents } from '../client/game/script-events';
import { NearbyWorld } from '../client/world/nearby-world';
import { createScene } from '../render/scene';

const STANDING = { velocity: [0, 0, 0], yaw: 0, pitch: 0, onGround: true, isSneaking: false, held: '', swings: 0 };
const CRATE = { block: 'oak_planks' };
const until = (read) => expect.poll(read, { interval: 10, timeout: 20_000 });

/** A page's entities, on a real host that has joined. */
async function joinPage(server, position, given) {
  const player = await server.join(given);
  const store = new EntityStore(player.client, createScene(), new NearbyWorld((await player.client.shape).range));
  const heard = [];
  for (const type of ['playerJoin', 'playerLeave'])
    store.events.on(type, (replica) => heard.push(`${type} ${toOtherPlayer(replica).name}`));
  const viewer = { entities: store, host: player.client };
  const game = entityApi({ events: new ScriptEvents(), keepLive: async () => viewer, openViewer: () => viewer });
  // As a page does in every tick.
  let report = { ...STANDING, position };
  const timer = setInterval(() => store.reportPlayer(report, performance.now()), 20);
  onTestFinished(() => clearInterval(timer));
  const move = (changes) => (report = { ...report, ...changes });
  const things = () => game.entities().filter(({ kind }) => kind !== 'minecraft:player');
  return { ...player, store, game, heard, move, things };
}

async function twoPages(second = {}) {
  const server = await openLocalServer();
  const [ann, bob] = await Promise.all([
    joinPage(server, [2.5, 141, 2.5], { name: 'Ann', color: 'teal' }),
    joinPage(server, [6.5, 141, 2.5], { name: 'Bob', color: 'pink', ...second }),
  ]);
  await until(() => ann.heard.length + bob.heard.length).toBe(2);
  return { server, ann, bob, onServer: () => [...server.room.authority.simulation.entities.byId.values()] };
}

test('players see each other move, look, sneak, hold and change name, near or far, and come and go once', async () => {
  const { server, ann, bob } = await twoPages();
  const member = [...server.room.members].find(({ presence }) => presence.name === 'Bob');
  expect(ann.game.players()).toEqual([
    { id: member.presence.id, name: 'Bob', color: 'pink', position: [6.5, 141, 2.5] },
  ]);
  const [{ entity }] = ann.store.players.keys();
  bob.move({ position: [7, 141, 3], yaw: -90, pitch: 45, isSneaking: true, held: 'minecraft:glass', swings: 1 });
  await bob.ask({ type: 'profile', name: 'Rob', color: 'blue' });
  await until(() => entity).toMatchObject({
    ...{ position: [7, 141, 3], yaw: -90, pitch: 45 },
    player: { name: 'Rob', color: 'blue', isSneaking: true, held: 'minecraft:glass', swings: 1 },
  });
  expect(server.room.entities.playerOf(member).position).toEqual([7, 141, 3]);
  bob.move({ position: [2e7 + 0.3, 141, -5000] });
  await until(() => ann.game.players()[0].position).toEqual([2e7 + 0.3, 141, -5000]);
  await bob.client.stop();
  member.connection.close();
  await until(() => ann.heard).toEqual(['playerJoin Bob', 'playerLeave Rob']);
});

test('a break, or the death of its host, changes nothing that a page has, and wipes nothing on the server', async () => {
  const { server, ann, bob, onServer } = await twoPages();
  const [own, kept, gone] = await Promise.all(
    [ann, bob, bob].map(({ game }) => game.spawn({ model: CRATE, position: [1, 141, 1] })),
  );
  await until(() => ann.things().length).toBe(3);
  const handles = ann.things();
  ann.link.cut();
  gone.remove();
  const meanwhile = ann.game.spawn({ model: CRATE, position: [2, 141, 2] });
  await until(() => handles.filter(({ removed }) => removed).map(({ id }) => id)).toEqual([gone.id]);
  const ids = [own.id, kept.id, (await meanwhile).id].sort();

  ann.threads.host.kill();
  kept.set({ position: [3, 141, 3] });
  await until(() => handles.find(({ id }) => id === kept.id).position).toEqual([3, 141, 3]);
  const idsOf = (entities) => entities.flatMap(({ id, player }) => (player ? [] : id)).sort();
  expect([idsOf(ann.things()), idsOf(onServer()), ann.heard]).toEqual([ids, ids, ['playerJoin Bob']]);
  await until(() => bob.game.players().map(({ name }) => name)).toEqual(['Ann']);
  expect(server.reports).toEqual([]);
});

test("a builder's entities are shared, with one compiled model, and a visitor's changes are taken back", async () => {
  const { ann, bob, onServer } = await twoPages({ role: 'visitor' });
  const model = { texture: '#ff8800', parts: [{ boxes: [{ box: [0, 0, 0, 1, 1, 1] }] }] };
  const spawn = (x) => ann.game.spawn({ model, kind: 'box', position: [x, 141, 1], yaw: 33.3, data: { x } });
  const first = await spawn(1.1);
  await spawn(2.2);
  await until(() => bob.things()).toMatchObject([
    { id: first.id, kind: 'box', position: [1.1, 141, 1], yaw: 33.3, data: { x: 1.1 } },
    { position: [2.2, 141, 1] },
  ]);
  await bob.store.modelsLoaded();
  const [one, other] = bob.things().map(({ id }) => bob.store.byId.get(id).model);
  expect([one === other, one.quads().length]).toEqual([true, 6]);

  const seen = new Set();
  ann.client.events.on('update', () => seen.add(String(first.position)));
  first.set({ position: [4.5, 142, 1], data: 'moved' });
  await until(() => bob.things()[0]).toMatchObject({ position: [4.5, 142, 1], data: 'moved' });

  await expect(bob.game.spawn({ model: CRATE, position: [0, 141, 0] })).rejects.toMatchObject({ code: 'forbidden' });
  bob.things()[0].set({ position: [9, 150, 9], data: 'stolen' });
  bob.things()[1].remove();
  expect(bob.things()).toMatchObject([{ position: [9, 150, 9] }]);
  await until(() => bob.things()).toMatchObject([{ position: [4.5, 142, 1], data: 'moved' }, { kind: 'box' }]);
  expect([[...seen], onServer().length]).toEqual([['4.5,142,1'], 4]);
});

test('sand is seen to fall, and is gone when it has landed', async () => {
  const { ann, bob } = await twoPages();
  await ann.edit(['sand', [3, 146, 3]]);
  await until(() => bob.things()).toMatchObject([{ kind: 'minecraft:falling_block' }]);
  await until(() => bob.things()).toEqual([]);
  await bob.sync();
  expect([await bob.blockAt(3, 141, 3), bob.ofType('columnsChanged')]).toEqual(['sand', []]);
});
