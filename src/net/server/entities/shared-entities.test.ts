import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { openEntityNetwork, STANDING } from '../../../../test/support/entity-network';
import { Random } from '../../../core/random';
import { createEntity, modelName } from '../../../engine/entities/entity';
import { CLIENT_MESSAGE } from '../../../protocol/network/client-messages';
import { toMove } from '../../../protocol/network/entity-messages';

const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const modelWith = (texture) => JSON.stringify({ texture, parts: [{ boxes: [{ box: [0, 0, 0, 1, 1, 1] }] }] });
const EMPTY_BATCH = { type: 'changeEntities', models: [], spawns: [], changes: [], removed: [] };
const SPAWN = {
  ...{ ticket: 1, kind: '', model: 'block stone', size: [1, 1], saved: false, position: [0, 64, 0] },
  ...{ east: 0, up: 0, south: 0, yaw: 0, pitch: 0, headYaw: 0, scale: 1 },
  ...{ gravity: false, collides: false, floats: false, jumpSpeed: 0, animation: null, data: 'null' },
};

function withPlayer(given?) {
  const network = openEntityNetwork();
  const client = network.join(given);
  client.move({ position: [0, 64, 0] });
  network.run(0.2);
  const add = (position, more = {}) => network.world.add(createEntity({ model: 'block stone', position, ...more }));
  /** Gives each one's id, or its refusal. */
  function spawn(spawns, models = [], from = client) {
    from.tell({ ...EMPTY_BATCH, models, spawns: spawns.map((it) => ({ ...SPAWN, ...it })) });
    network.run(0.2);
    return from.news.findLast(({ spawned }) => spawned).spawned.map(([, outcome]) => outcome);
  }
  return { ...network, client, add, spawn };
}

test('in a crowd of 200 players and 200 creatures nobody is sent 6 KB/s, and the nearest are sent most', () => {
  const { world, join, run, client, add } = withPlayer();
  const random = new Random(1);
  const scatter = () => [random.next() * 60 - 30, 64, random.next() * 60 - 30];
  const bots = Array.from({ length: 199 }, (_, place) => ({
    bot: join({ isBot: true }),
    home: place ? scatter() : [2, 64, 0],
  }));
  const creatures = Array.from({ length: 200 }, () => ({
    entity: add(scatter(), { kind: 'sunhewn:pig' }),
    home: scatter(),
  }));
  const round = ([x, y, z], seconds) => [x + 3 * Math.cos(seconds), y, z + 3 * Math.sin(seconds)];
  // What one is sent does not depend on what the others are, so a few stand for all.
  for (const { bot } of bots.slice(4)) bot.connection.isCongested = true;
  const errors = [];
  const walk = (seconds) => {
    for (const { bot, home } of bots) bot.move({ position: round(home, seconds), velocity: [3, 0, 0] });
    creatures.forEach(({ entity, home }, place) => {
      entity.position = round(home, seconds);
      world.setDetails(entity, { animation: (seconds + place / 7) % 8 < 4 ? 'walk' : 'run' });
    });
    const [x, , z] = client.see(bots[0].bot)?.position ?? [];
    errors.push(Math.hypot(x - round(bots[0].home, seconds)[0], z - round(bots[0].home, seconds)[2]));
  };
  run(0.5, walk);
  expect(bots.filter(({ bot }) => client.see(bot)).length).toBe(199);
  const everybody = [client, ...bots.map(({ bot }) => bot)];
  for (const each of everybody) each.bytesDown = 0;
  run(14, walk);
  const most = Math.max(...everybody.map(({ bytesDown }) => bytesDown / 14));
  expect(most).toBeLessThan(6000);
  expect(client.entities.byId.size).toBe(399);
  expect(errors.at(-1)).toBeLessThan(1.5);
});

test('nothing is sent of what is far, of what has not changed, or to a congested connection', () => {
  const { world, run, client, add, join } = withPlayer();
  for (let count = 0; count < 500; count++) add([1000 + count, 64, 0]);
  const near = add([5, 64, 5]);
  const far = join();
  far.move({ position: [-9000, 64, 0] });
  run(3);
  expect([client.entities.byId.size, far.entities.byId.size]).toEqual([2, 1]);
  const bytesIn = (seconds, onTick?) => {
    const before = client.bytesDown;
    run(seconds, onTick);
    return client.bytesDown - before;
  };
  expect(bytesIn(2)).toBe(0);
  expect(bytesIn(5, (seconds) => far.move({ position: [-9000, 64, seconds], velocity: [0, 0, 1] }))).toBeLessThan(250);

  client.connection.isCongested = true;
  expect(bytesIn(2, (seconds) => world.markChanged(Object.assign(near, { position: [seconds, 64, 0] })))).toBe(0);
  client.connection.isCongested = false;
  expect(bytesIn(0.1)).toBeLessThan(200);
  run(4);
  expect(client.entities.byId.get(near.id).position).toEqual(near.position);

  client.move({ position: [1000, 64, 0] });
  run(3);
  expect([client.entities.byId.has(near.id), client.entities.byId.size]).toEqual([false, 130]);
});

test('a camera that has left its player, or has none, is sent what is near it', () => {
  const { run, client, add, join } = withPlayer();
  const [here, there] = [add([0, 64, 0]), add([1600, 64, 0])];
  const seenBy = ({ entities }) => [here, there].filter(({ id }) => entities.byId.has(id));
  const watcher = join();
  watcher.viewpoint = client.viewpoint = { columnX: 100, columnZ: 0 };
  run(1);
  expect([seenBy(client), seenBy(watcher)]).toEqual([[there], [there]]);
  client.viewpoint = { columnX: 0, columnZ: 0 };
  run(1);
  expect(seenBy(client)).toEqual([here]);
});

test('a model is sent once, and only to those who need it', () => {
  const { world, run, client, add, join } = withPlayer();
  const far = join();
  far.move({ position: [-9000, 64, 0] });
  for (let count = 0; count < 3; count++) {
    world.models.set('pig', modelWith('#ffaaaa'));
    const pig = add([count, 64, 0], { model: 'pig' });
    run(0.5);
    expect(client.entities.byId.has(pig.id)).toBe(true);
    world.remove(pig);
    run(1.5);
  }
  const modelsOf = ({ news }) => news.flatMap(({ models = [] }) => models);
  expect([modelsOf(client), modelsOf(far), world.models.size]).toEqual([[['pig', modelWith('#ffaaaa')]], [], 0]);
});

test('among too many entities, a client has only the nearer', () => {
  const { run, client, add } = withPlayer();
  const all = Array.from({ length: 1600 }, (_, at) => add([(at % 40) * 3 - 60, 64, Math.floor(at / 40) * 3 - 60]));
  run(20);
  expect(client.entities.byId.size).toBeLessThanOrEqual(1001);
  expect(all.filter(({ id, position: [x, , z] }) => Math.hypot(x, z) < 20 && !client.entities.byId.has(id))).toEqual(
    [],
  );
});

describe("a page's scripts", () => {
  test('cannot send a model that fetches an address, hides a huge image, or has a false name', () => {
    const { spawn } = withPlayer();
    const sized = (width, height) => {
      const bytes = Buffer.from(PIXEL.split(',')[1], 'base64');
      bytes.writeUint32BE(width, 16);
      bytes.writeUint32BE(height, 20);
      return `data:image/png;base64,${bytes.toString('base64')}`;
    };
    const huge = sized(512, 513);
    const textures = [
      '#ff8800',
      sized(1024, 256),
      'https://example.com/a.png',
      '//example.com',
      'data:image/svg+xml,<svg/>',
      huge,
    ];
    const models = [
      ...textures.map(modelWith),
      modelWith('#ff8800').replace('"box"', '"texture":{"top":"/a.png"},"box"'),
      '{"parts":[]}',
      '{',
      '['.repeat(100_000) + ']'.repeat(100_000),
    ];
    const outcomes = spawn(
      [...models.map(modelName), 'mine'].map((model, ticket) => ({ model, ticket })),
      models,
    );
    expect(outcomes.map((outcome) => outcome.code ?? 'spawned')).toEqual([
      ...['spawned', 'spawned'],
      ...Array(8).fill('invalid-definition'),
      'network',
    ]);
  });

  test('cannot move or remove a player or a falling block', () => {
    const { world, run, client, add, server } = withPlayer();
    const ids = [server.playerOf(client.member).id, add([1, 70, 1], { isFallingBlock: true }).id];
    client.tell({ ...EMPTY_BATCH, changes: ids.map((id) => ({ id, position: [9, 9, 9] })), removed: ids });
    run(0.2);
    expect(ids.map((id) => world.byId.get(id).position[1])).toEqual([64, 70]);
  });

  test('spawn once for a ticket, within a limit, and leave only what is saved', () => {
    const { world, run, client, spawn, join } = withPlayer();
    expect(spawn([{ saved: true }])).toEqual(spawn([{ saved: true }]));
    const batchFrom = (first) => Array.from({ length: 50 }, (_, at) => ({ ticket: first + at }));
    for (let ticket = 2; ticket < 502; ticket += 50) spawn(batchFrom(ticket));
    const secondTab = join({ player: client.member.player.id });
    expect(spawn([{}], [], secondTab)[0].message).toMatch(/500 unsaved entities/);
    client.leave();
    run(5);
    expect(world.byId.size).toBe(501);
    run(7);
    expect([...world.byId.values()].map(({ saved }) => saved)).toEqual([true]);
  });
});

test('a move or a batch that is out of shape or range is not valid, and an honest move always is', () => {
  const move = toMove({ ...STANDING, position: [1, -1e12, 3], velocity: [0, -1e6, 0], yaw: -1e7 }, 1e9 + 0.5);
  const spawning = (more) => ({ ...EMPTY_BATCH, spawns: [{ ...SPAWN, ...more }] });
  expect([move, spawning({})].filter((message) => !v.is(CLIENT_MESSAGE, message))).toEqual([]);
  const bad = [
    ...[{ id: 1 }, { position: [NaN, 0, 0] }, { position: [0, 0] }, { position: [1e9, 0, 0] }, { pitch: 91 }].map(
      (it) => ({ ...move, ...it }),
    ),
    ...[{ player: {} }, { isFallingBlock: true }, { id: 1 }, { data: '{' }, { yaw: Infinity }, { scale: 101 }].map(
      spawning,
    ),
    { ...EMPTY_BATCH, changes: [{ id: 1, model: 'other' }] },
    { ...EMPTY_BATCH, models: ['x'.repeat(256_001)] },
  ];
  expect(bad.filter((message) => v.is(CLIENT_MESSAGE, message))).toEqual([]);
});
