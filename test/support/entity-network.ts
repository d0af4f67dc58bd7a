import * as v from 'valibot';
import { expect } from 'vitest';
import { EntityWorld } from '../../src/engine/entities/entity-world';
import { EntitySync } from '../../src/net/client/entities/entity-sync';
import { SharedEntities } from '../../src/net/server/entities/shared-entities';
import { CLIENT_MESSAGE } from '../../src/protocol/network/client-messages';
import { fromBytes, toBytes } from '../../src/protocol/network/wire';

export const STANDING = {
  velocity: [0, 0, 0],
  yaw: 0,
  pitch: 0,
  onGround: true,
  isSneaking: false,
  held: '',
  swings: 0,
};

/** Both ends of the entities' protocol and nothing else, on a clock that moves only when it is told to. */
export function openEntityNetwork() {
  let nowMs = 0;
  let tickCount = 0;
  let lastId = 0;
  const world = new EntityWorld();
  const server = new SharedEntities(world, () => nowMs);
  const clients = [];
  const pipes = [];

  /** As over TCP, what is late holds up all that follows it. */
  function pipe(delayMs, deliver) {
    const queue = [];
    pipes.push(() => {
      while (queue.length > 0 && queue[0].atMs <= nowMs) deliver(fromBytes(queue.shift().bytes));
    });
    return (bytes) => queue.push({ atMs: nowMs + delayMs(), bytes });
  }

  /** A bot only counts what it is sent. Each client's clock is its own. */
  function join({ role = 'builder', delayMs = () => 0, isBot = false, player = lastId + 1 } = {}) {
    const presence = { id: ++lastId, player, name: `P${lastId}`, color: 'red', role };
    const clock = () => nowMs + presence.id * 12_345.6;
    const entities = new EntityWorld();
    const down = pipe(delayMs, (message) => {
      client.news.push(message);
      sync.receive(message);
    });
    const up = pipe(delayMs, (message) => server.receive(member, v.parse(CLIENT_MESSAGE, message)));
    const connection = {
      isCongested: false,
      send(message) {
        const bytes = toBytes(message);
        client.bytesDown += bytes.length;
        if (!isBot) down(bytes);
      },
    };
    const session = { lane: { player }, member: null, leftAtMs: 0 };
    const member = (session.member = { connection, presence, player: { id: player }, session });
    const tell = (message) => up(toBytes(message));
    const viewer = { sequence: 1, noteRestored: expect.fail, sendChanges() {} };
    const sync = new EntitySync(entities, { tell, welcome: {} }, clock, () => viewer);
    const client = {
      ...{ member, connection, entities, sync, tell, isBot, bytesDown: 0, news: [], viewpoint: null },
      move: (report) => sync.movePlayer({ ...STANDING, ...report }, clock() + 777),
      see: (other) => [...entities.byId.values()].find(({ player }) => player?.id === other.member.presence.id),
      leave() {
        Object.assign(session, { member: null, leftAtMs: nowMs });
        server.leave(member);
      },
    };
    sync.receive({ type: 'welcome', others: clients.map((other) => other.member.presence) });
    for (const other of clients) if (!other.isBot) other.sync.receive({ type: 'present', presence });
    clients.push(client);
    server.join(member);
    return client;
  }

  /** `onTick` is called first in each, with the time in seconds. */
  function run(seconds, onTick?) {
    for (const endMs = nowMs + seconds * 1000; nowMs < endMs;) {
      nowMs += 10;
      if (nowMs % 50 === 0) {
        onTick?.(nowMs / 1000);
        for (const { sync, viewpoint } of clients) sync.tick(viewpoint);
      }
      for (const deliver of pipes) deliver();
      if (nowMs % 50 !== 20) continue;
      tickCount++;
      server.tick(({ presence }) => (tickCount + presence.id) % 2 === 0);
    }
  }

  return { world, server, join, run };
}
