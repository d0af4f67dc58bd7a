import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openLocalServer } from '../../../test/support/local-server';
import { runCreatures } from '../../apps/server/game/creatures';
import { ServerScriptEvents } from '../../apps/server/game/script-events';
import { serverGame } from '../../apps/server/game/server-game';
import { MESSAGE_NAME } from '../../content/creatures/orders';
import { columnKey } from '../../core/coordinates';
import { Random } from '../../core/random';
import { stateFromText } from '../../engine/blocks/foreign-states';
import { modelName } from '../../engine/entities/entity';
import { COLUMN_MAGIC, encodeColumn } from '../../engine/storage/column-record';
import { seal, unseal } from '../../engine/storage/envelope';
import { NO_EXTRAS } from '../../engine/world/column-extras';
import { ByteWriter } from '../../io/bytes';
import { MAX_OPEN_REQUESTS } from '../../protocol/network/limits';
import { checkValueCount } from '../../protocol/network/value-count';
import { eachFromBytes, RELEASE, toBytes } from '../../protocol/network/wire';

/** A client that says whatever it is told to. With `reads` false, all that it is sent stays in the server's buffer. */
function rawClient({ room, accept }, { role = 'builder', reads = true, hello = {} as object | null } = {}) {
  const client = { heard: [], isClosed: false, isPaused: false, bufferedBytes: 0 };
  const { message } = accept(
    Object.assign(client, {
      send: (bytes) => (reads ? client.heard.push(...eachFromBytes(bytes)) : (client.bufferedBytes += bytes.length)),
      setPaused: (isPaused) => (client.isPaused = isPaused),
      close: () => (client.isClosed = true),
    }),
  );
  const say = (value) => message(value instanceof Uint8Array ? value : toBytes(value));
  const greeting = { release: RELEASE, secret: room.secrets[role], key: randomUUID(), session: randomUUID() };
  if (hello) say({ type: 'hello', ...greeting, ...hello });
  let lastId = 0;
  const ofType = (wanted) => client.heard.filter(({ type }) => type === wanted);
  async function ask(ask) {
    const id = ++lastId;
    say({ type: 'request', id, ask });
    const find = () => ofType('outcome').find((outcome) => outcome.id === id);
    while (!find() && !client.isClosed) await new Promise(setImmediate);
    return find();
  }
  return Object.assign(client, { say, ask, ofType, farewell: () => ofType('farewell')[0]?.reason });
}

const edit = (position, state = 'stone') => ({ type: 'edit', edits: [{ position, state }], exact: false });

function upload(x, z, name, { y = 9, blockEntities = [], pasted = NO_EXTRAS } = {}) {
  const sections = new Map([[y, { palette: [stateFromText(name)], indices: null }]]);
  const { bytes } = encodeColumn(x, z, { sections, blockEntities, pasted }, { ticks: [] });
  return { type: 'upload', key: columnKey(x, z), bytes };
}
const WRITE = { type: 'write', triggersUpdates: false, box: null };

describe('the door', () => {
  test.each([
    ['a wrong secret', { secret: 'x'.repeat(32) }, 'secret'],
    ['no secret', { secret: '' }, 'secret'],
    ['another release, whatever else it says', { release: '9.9.9', key: 7 }, 'release'],
    ['a hello that is too long', { name: 'n'.repeat(5000) }, 'invalid'],
  ])('tells %s nothing of the world', async (_, hello, reason) => {
    const client = rawClient(await openLocalServer(), { hello });
    client.say({ type: 'fetch', key: 0 });
    expect(client.heard).toEqual([{ type: 'farewell', reason, message: expect.any(String) }]);
    expect(client.isClosed).toBe(true);
  });

  test('keeps a place for the owner of a full world', async () => {
    const server = await openLocalServer({ maxPlayers: 1 });
    const farewells = ['builder', 'builder', 'owner'].map((role) => rawClient(server, { role }).farewell());
    expect(farewells).toEqual([undefined, 'full', undefined]);
  });

  test('lets in the owner, and those whom it knows, while a flood of new players is held back', async () => {
    const server = await openLocalServer();
    const hello = { key: randomUUID() };
    rawClient(server, { hello });
    const { arrivals, newcomers } = server.room;
    const farewells = () => [{}, { hello }, { role: 'owner' }].map((given) => rawClient(server, given).farewell());
    newcomers.spend(1e6, performance.now());
    expect(farewells()).toEqual(['full', undefined, undefined]);
    arrivals.spend(1e6, performance.now());
    expect(farewells()).toEqual(['full', 'full', undefined]);
  });

  test('drops strangers and members who fall silent', async () => {
    const server = await openLocalServer();
    const [stranger, member] = [rawClient(server, { hello: null }), rawClient(server)];
    const later = performance.now() + 16_000;
    vi.spyOn(server.room.owner, 'nowMilliseconds').mockReturnValue(later);
    server.room.tick();
    expect([stranger.isClosed, member.isClosed, server.room.members.size]).toEqual([true, true, 0]);
  });

  test('gives no secret above its own to a role, and sends away all who came by one that is replaced', async () => {
    const server = await openLocalServer();
    const [owner, builder, visitor] = ['owner', 'builder', 'visitor'].map((role) => rawClient(server, { role }));
    const old = server.room.secrets;
    expect((await visitor.ask({ type: 'secrets' })).answer).toEqual({ visitor: old.visitor });
    expect(await builder.ask({ type: 'replaceSecret', role: 'owner' })).toMatchObject({ code: 'forbidden' });
    const { answer } = await owner.ask({ type: 'replaceSecret', role: 'builder' });
    expect(answer).toMatch(/^[\w-]{32}$/);
    expect([builder.farewell(), visitor.farewell()]).toEqual(['secret', undefined]);
    await server.restart();
    expect([old.builder, answer].map((secret) => rawClient(server, { hello: { secret } }).farewell())).toEqual([
      'secret',
      undefined,
    ]);
  });
});

describe('a member', () => {
  test('has names and chat made one plain line, and is slowed if it floods', async () => {
    const server = await openLocalServer();
    const [first, second] = [1, 2].map(() => rawClient(server, { hello: { name: ' \u001b[2JAnn\u202e\n' } }));
    await second.ask({ type: 'chat', text: '<b>hi</b>\r\n\u009b31m \u{1F600}' });
    await first.ask({ type: 'sync' });
    expect(first.ofType('chat')).toMatchObject([{ from: { name: '[2JAnn 2' }, text: '<b>hi</b> 31m \u{1F600}' }]);
    const outcomes = await Promise.all(Array.from({ length: 60 }, () => first.ask({ type: 'chat', text: 'spam' })));
    expect(outcomes.at(-1)).toMatchObject({ refusal: expect.stringMatching(/too fast/) });
    for (let sent = 0; sent < 20_000 && !first.isPaused; sent++) first.say({ type: 'heartbeat' });
    expect(first.isPaused).toBe(true);
  });

  test.each([
    ['a height outside the world', edit([0, 5000, 0]), /y must be/],
    ['an unknown block', edit([0, 141, 0], 'unobtainium'), /no block named/],
    ['a vast fill', { type: 'fill', low: [0, 0, 0], high: [9999, 99, 9999], state: 'stone', exact: false }, /may have/],
    ['a vast revert', { type: 'revert', low: [0, 0, 0], high: [9999, 99, 9999] }, /may be/],
  ])('is refused %s', async (_, ask, refusal) => {
    const server = await openLocalServer();
    expect((await rawClient(server).ask(ask)).refusal).toMatch(refusal);
    expect(server.store.columnKeys()).toEqual([]);
  });

  test('changes nothing by a paste that has one bad column', async () => {
    const server = await openLocalServer();
    const client = rawClient(server);
    const stray = { position: [99, 150, 0], id: 'pig', dataVersion: 1, nbt: Uint8Array.of(0) };
    for (const bad of [
      upload(1, 0, 'stone', { y: 99 }),
      upload(1, 0, `mod:${'n'.repeat(600)}`),
      upload(1, 0, 'stone', { pasted: { ...NO_EXTRAS, entities: [stray] } }),
      { ...upload(1, 0, 'stone'), key: columnKey(2, 0) },
      upload(2_000_000, 0, 'stone'),
      upload(0, 0, 'glass'),
    ]) {
      for (const message of [upload(0, 0, 'stone'), bad]) client.say(message);
      expect((await client.ask(WRITE)).refusal).toMatch(/^The paste's chunk/);
    }
    expect([server.store.columnKeys(), server.room.uploaded.bytes]).toEqual([[], 0]);
  });

  test('is refused a paste that is small only until it is inflated', async () => {
    const client = rawClient(await openLocalServer());
    const { bytes } = upload(0, 0, 'stone');
    const { body } = unseal(COLUMN_MAGIC, '', bytes);
    body.raw(12);
    const deflated = body.sized();
    for (let x = 0; x < 20; x++) {
      const claim = new ByteWriter().int32(x).int32(0).int32(15e6).sized(deflated).finish();
      client.say({ type: 'upload', key: columnKey(x, 0), bytes: seal(COLUMN_MAGIC, claim) });
    }
    expect((await client.ask(WRITE)).refusal).toMatch(/^A paste may hold/);
  });

  test('cannot pass for another, or for nobody, by characters that do not show', async () => {
    const server = await openLocalServer();
    for (const name of ['Ann', 'A\u200bnn', '\u3164\u200b']) rawClient(server, { hello: { name } });
    expect([...server.room.members].map(({ presence }) => presence.name)).toEqual(['Ann', 'A\u200bnn 2', 'Player 3']);
  });

  test("cannot stop another's page by pasting a sign or a banner whose tags are garbage", async () => {
    const server = await openLocalServer();
    const [victim, client] = [await server.join(), rawClient(server)];
    const random = new Random(1);
    for (const [x, name] of ['oak_sign', 'white_banner', 'decorated_pot', 'player_head'].entries()) {
      const blockEntities = Array.from({ length: 256 }, (_, cell) => ({
        position: [(x - 2) * 16 + (cell & 15), 144, cell >> 4],
        id: `minecraft:${name.replace(/^(oak|white)_/, '')}`,
        dataVersion: [-1, 100, 3700, 1e300][cell & 3],
        nbt: Uint8Array.from({ length: cell >> 2 }, () => random.integer(0, 12)),
      }));
      client.say(upload(x - 2, 0, name, { blockEntities }));
    }
    expect(await client.ask(WRITE)).toMatchObject({ answer: 4 * 4096 });
    await victim.sync();
    await victim.settle();
    expect(await victim.blockAt(0, 144, 0)).toMatch(/^decorated_pot/);
  });

  test('that reads nothing is owed columns in place of their changes, and is dropped at a megabyte', async () => {
    const server = await openLocalServer();
    const [slow, builder] = [rawClient(server, { reads: false }), rawClient(server)];
    slow.say({ type: 'watch', add: [0], drop: [] });
    slow.bufferedBytes = 200_000;
    for (let y = 141; y < 241; y++) await builder.ask(edit([0, y, 0]));
    for (const { connection } of server.room.members) connection.flush();
    expect(slow.bufferedBytes).toBeLessThan(201_000);
    for (let said = 0; said < 5000 && !slow.isClosed; said++) server.room.say('x'.repeat(500), null);
    expect(slow.isClosed).toBe(true);
  });
});

const LARGE_FILL = { type: 'fill', low: [0, 141, 0], high: [999, 141, 999], state: 'stone', exact: false };

async function until(isSo) {
  while (!isSo()) await new Promise(setImmediate);
}

describe("another player's edit is kept", () => {
  const blockAt = async (server, position) => (await server.join()).blockAt(...position);

  test('when a fill that it was made in is cancelled', async () => {
    const server = await openLocalServer();
    const [ann, bob] = [rawClient(server), rawClient(server)];
    const filled = ann.ask(LARGE_FILL);
    await until(() => ann.ofType('progress').length > 1);
    await bob.ask(edit([1, 141, 1], 'glass'));
    ann.say({ type: 'cancel', id: 1 });
    expect(await filled).toMatchObject({ code: 'cancelled' });
    expect(server.store.columnKeys()).toEqual([columnKey(0, 0)]);
    await bob.ask(edit([2, 141, 1]));
    expect(await ann.ask({ type: 'undo' })).toMatchObject({ answer: false });
    expect(await blockAt(server, [1, 141, 1])).toBe('glass');
  });

  test('when it is made while a rollback waits for land', async () => {
    const server = await openLocalServer();
    await rawClient(server).ask(edit([15, 141, 1]));
    await server.restart();
    const [bob, owner] = [rawClient(server), rawClient(server, { role: 'owner' })];
    await Promise.all([bob.ask(edit([15, 141, 1], 'glass')), owner.ask({ type: 'rollBack', player: 1, agoMs: 1e6 })]);
    expect(await blockAt(server, [15, 141, 1])).toBe('glass');
  });

  test('when a paste beside it has a number that could be stored and not read again', async () => {
    const server = await openLocalServer();
    const client = rawClient(server);
    const chest = { position: [0, 144, 0], id: 'minecraft:chest', dataVersion: 1e300, nbt: Uint8Array.of(0) };
    const { stringify } = JSON;
    const spy = vi.spyOn(JSON, 'stringify').mockImplementation((value) => stringify(value).replace('e+300', 'e+999'));
    const message = upload(0, 0, 'chest', { blockEntities: [chest] });
    spy.mockRestore();
    client.say(message);
    expect((await client.ask(WRITE)).refusal).toMatch(/^The paste's chunk/);
  });
});

describe('the requests of a player who has gone', () => {
  function askAndGo(server) {
    const client = rawClient(server);
    for (const id of [1, 2]) client.say({ type: 'request', id, ask: LARGE_FILL });
    const { session, connection } = [...server.room.members].at(-1);
    connection.close();
    return session;
  }

  test.each([
    ['they are removed', (room) => room.removePlayer(1, true)],
    ['their link is replaced', (room) => room.replaceSecret('builder')],
  ])('are given up when %s', async (_, bar) => {
    const server = await openLocalServer();
    const { open } = askAndGo(server);
    bar(server.room);
    expect(open.size).toBe(0);
  });

  test('are given up when many more have left some', async () => {
    const server = await openLocalServer();
    const sessions = Array.from({ length: 40 }, () => askAndGo(server));
    expect(sessions.filter(({ open }) => open.size > 0)).toEqual(sessions.slice(-32));
  });
});

test('a client with all the requests that it may have can send them again after a break', async () => {
  const server = await openLocalServer();
  const hello = { key: randomUUID(), session: randomUUID() };
  const requests = Array.from({ length: MAX_OPEN_REQUESTS }, (_, id) => ({
    type: 'request',
    id,
    ask: id === 0 ? edit([0, 141, 0]) : LARGE_FILL,
  }));
  requests.forEach(rawClient(server, { hello }).say);
  const again = rawClient(server, { hello });
  again.say({ type: 'watch', add: [0], drop: [] });
  // The first outcome is held behind its column.
  again.bufferedBytes = 200_000;
  const [{ feed }] = server.room.members;
  await until(() => feed.heldCount > 0);
  requests.forEach(again.say);
  expect(again.farewell()).toBeUndefined();
});

test('many large fills at once all finish', async () => {
  const server = await openLocalServer();
  const fill = (x) => ({ type: 'fill', low: [x, 141, 0], high: [x + 199, 141, 39], state: 'stone', exact: false });
  const outcomes = await Promise.all(
    Array.from({ length: 40 }, (_, place) => rawClient(server).ask(fill(place * 200))),
  );
  expect(outcomes.map(({ answer }) => answer)).toEqual(Array(40).fill(8000));
});

describe('the decoder', () => {
  test('counts the values of whatever is encoded', () => {
    const value = fc
      .anything({ withTypedArray: true, maxDepth: 3 })
      .map((it) => [it, 'x'.repeat(300), 2 ** 40, -(2 ** 40)]);
    const check = (it) => {
      const bytes = toBytes([...it, null]);
      checkValueCount(bytes);
      expect(() => checkValueCount(bytes.subarray(0, -1))).toThrow();
    };
    fc.assert(fc.property(value, check), { seed: 1, numRuns: 300 });
  });

  test('refuses nested arrays that declare more than they hold, before it makes room for them', () => {
    const bomb = Uint8Array.from({ length: 1_500_000 }, (_, at) => [0xdc, 0x80, 0x00][at % 3]);
    expect(() => checkValueCount(bomb)).toThrow('too many values');
  });

  /** Raise `FUZZ_ROUNDS` for a longer run. */
  test('meets no fault in messages that are mutated at random, and the server goes on', async () => {
    const server = await openLocalServer();
    const game = serverGame({ room: server.room }, new ServerScriptEvents());
    game.on('error', (error) => server.reports.push(error));
    runCreatures(game, { hasWildlife: false, takesOrders: true });
    const random = new Random(Number(process.env.FUZZ_SEED ?? 1));
    const pick = (list) => list[random.integer(0, list.length - 1)];
    const eye = { position: [0.5, 142.6, 0.5], yaw: 0, pitch: 60 };
    const action = { kind: 'place', eye, reach: 5, held: 'oak_door', body: [9, 9, 9, 9, 9, 9] };
    const box = { low: [0, 141, 0], high: [20, 143, 20] };
    const motion = { position: [0.5, 141, 0.5], yaw: 0, pitch: 0 };
    const stance = { onGround: true, isSneaking: false, held: 'stone', swings: 0 };
    const move = { type: 'move', stamp: 0, velocity: [1, 0, 0], ...motion, ...stance };
    const model = { parts: [{ boxes: [{ box: [0, 0, 0, 1, 2, 1], texture: '#ff0000' }] }] };
    const settings = {
      ...{ ...motion, east: 1, up: 0, south: 0, headYaw: 0, scale: 1, jumpSpeed: 1 },
      ...{ gravity: true, collides: true, floats: true, animation: null, data: '[1]' },
    };
    /** These hold JSON, which is mutated before it is written. */
    const withJson = [
      (id) => {
        const definition = JSON.stringify(sometimesMutated(model));
        const spawn = {
          ...settings,
          ticket: id,
          kind: 'ball',
          model: modelName(definition),
          size: [1, 1],
          saved: id % 2 === 0,
        };
        const changes = [{ ...settings, id: anEntity() }];
        const removed = [id % 4 === 0 ? anEntity() : 0];
        return { type: 'changeEntities', models: [definition], spawns: [spawn], changes, removed };
      },
      (id) => {
        const type = pick(['place', 'place', 'remove', 'lead', 'undo', 'redo', 'forget', 'letAllGo']);
        const order = { type, id: 'sheep', ...motion, entity: anEntity(), isRepeat: false };
        const json = JSON.stringify(sometimesMutated({ ticket: id, order }));
        return { type: 'request', id, ask: { type: 'message', name: MESSAGE_NAME, json } };
      },
    ];
    const anEntity = () => pick([0, ...server.room.authority.simulation.entities.byId.keys()]);
    const sometimesMutated = (value) => (random.next() < 0.5 ? mutated(value) : value);
    const asks = [
      ...[edit([1, 141, 1], 'water'), { type: 'act', action, seen: [{ position: [0, 141, 1], state: 'air' }] }],
      ...[
        { type: 'fill', ...box, state: 'red_bed', exact: false },
        { type: 'revert', ...box },
        { ...WRITE, box },
      ],
      ...['undo', 'redo', 'sync', 'secrets', 'knownPlayers'].map((type) => ({ type })),
      ...[
        { type: 'rollBack', player: 1, agoMs: 9999 },
        { type: 'blockHistory', position: [1, 141, 1] },
      ],
      ...[
        { type: 'chat', text: 'hi' },
        { type: 'profile', name: 'Ann', color: 'red' },
        { type: 'setTime', hours: 3 },
      ],
      ...[
        { type: 'setWeather', kind: 'rain', seconds: 1 },
        { type: 'removePlayer', player: 1, isRemoved: false },
      ],
    ];
    const others = [
      ...[
        { type: 'watch', add: [0, 1], drop: [2] },
        { type: 'fetch', key: 0 },
        { type: 'cancel', id: 1 },
      ],
      upload(0, 0, 'glass'),
      move,
      { type: 'camera', place: [0, 0] },
      { type: 'keep', place: { ...eye, flying: true }, hotbar: { slots: ['stone'], selected: 0 } },
    ];
    const odd = [
      null,
      true,
      0,
      -1,
      0.5,
      319,
      320,
      -3e7,
      3e7,
      2 ** 31,
      2 ** 53,
      1e300,
      NaN,
      Infinity,
      '',
      'air',
      'constructor',
    ];
    odd.push(
      ...[
        'oak_door[half=upper]',
        'lava[level=3]',
        'x['.repeat(9),
        [],
        {},
        [[]],
        Uint8Array.of(1),
        { type: 'toString' },
      ],
    );
    function mutated(value) {
      if (typeof value !== 'object' || value === null || value instanceof Uint8Array || random.next() < 0.1)
        return pick(odd);
      const key = pick(Object.keys(value));
      return Object.assign(structuredClone(value), key && { [key]: mutated(value[key]) });
    }
    let client = rawClient(server, { role: 'owner' });
    const seen = new Set();
    for (let id = 0; id < Number(process.env.FUZZ_ROUNDS ?? 1500); id++) {
      const kind = random.next();
      const honest =
        kind < 0.5 ? { type: 'request', id, ask: pick(asks) } : kind < 0.75 ? pick(withJson)(id) : pick(others);
      const roll = random.next();
      const bytes = toBytes(roll < 0.6 ? mutated(honest) : honest);
      if (roll > 0.8) bytes[random.integer(0, bytes.length - 1)] = random.integer(0, 255);
      client.say(roll > 0.97 ? bytes.subarray(0, random.integer(0, bytes.length)) : bytes);
      if (id % 4 === 0) await new Promise(setImmediate);
      if (!client.isClosed) continue;
      for (const heard of client.heard) seen.add(heard.reason ?? ('refusal' in heard ? 'refusal' : heard.type));
      // Arrivals are limited, and this is no test of that.
      for (const allowance of [server.room.arrivals, server.room.newcomers]) allowance.spend(-1, performance.now());
      client = rawClient(server, { role: pick(['owner', 'owner', 'visitor']) });
      client.say(move);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['invalid', 'refusal', 'outcome', 'column']));
    expect(await rawClient(server).ask(edit([900, 141, 0]))).toMatchObject({ answer: null });
    expect(game.entities().length).toBeGreaterThan(0);
    // Whatever was stored can be read again.
    await server.restart();
    expect(server.reports).toEqual([]);
  });
});
