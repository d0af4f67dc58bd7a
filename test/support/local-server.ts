import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { openStore } from '../../src/apps/server/open-store';
import { runRoom } from '../../src/apps/server/run-room';
import { newWorldRecord } from '../../src/engine/storage/world-record';
import { Reception } from '../../src/net/server/reception';
import { FLAT, openLocalWorld } from './local-host';

/** One direction of a socket. It keeps the order of what it is given, however long each takes. */
function pipe(link) {
  let last = Promise.resolve();
  return (deliver) => {
    const ms = link.delayMs();
    const due = new Promise((resolve) => (ms > 0 ? setTimeout(resolve, ms) : setImmediate(resolve)));
    last = Promise.all([last, due, link.gate]).then(deliver);
  };
}

/** A server in this thread, on a store in memory, and clients that are real hosts joined to it by pipes. */
export async function openLocalServer({ options = FLAT, path = ':memory:', ...roomOptions } = {}) {
  const store = await openStore(path, () => newWorldRecord('Shared', options, 0));
  const reports = [];
  const start = () =>
    runRoom(
      store,
      { maxPlayers: 256, dayLength: 0, weatherCycle: false, ...roomOptions },
      { report: (problem) => reports.push(problem), onFailure: expect.fail },
    );
  let running = await start();
  let reception = new Reception(running.room);
  onTestFinished(() => running.stop());

  /** `link.delayMs` and `link.gate` hold messages back, and `link.cut` drops the connection with whatever is on its way. */
  function dialWith(link) {
    return (url, client) => {
      const [up, down] = [pipe(link), pipe(link)];
      let isCut = false;
      const socket = { bufferedBytes: 0, setPaused() {}, close: () => down(cut) };
      const server = reception.accept(
        Object.assign(socket, {
          send(bytes) {
            socket.bufferedBytes += bytes.length;
            link.bytesDown += bytes.length;
            down(() => {
              socket.bufferedBytes -= bytes.length;
              if (!isCut) client.message(bytes);
            });
          },
        }),
      );
      const cut = () => {
        if (isCut) return;
        isCut = true;
        server.close();
        client.close();
      };
      link.cut = cut;
      return { bufferedBytes: 0, send: (bytes) => up(() => isCut || server.message(bytes)), close: () => up(cut) };
    };
  }

  function connect({ role = 'builder', delayMs = () => 0, viewDistance = 2, ...hello } = {}) {
    const link = { delayMs, gate: null, bytesDown: 0, cut() {} };
    const server = { url: '', secret: running.room.secrets[role], key: randomUUID(), session: randomUUID(), ...hello };
    const world = openLocalWorld({ server, viewDistance, platform: { loadDial: async () => dialWith(link) } });
    // As a page does, for a host that replaces a dead one.
    world.client.shape.then(() => Object.assign(server, { hasJoined: true })).catch(() => {});
    const timer = setInterval(world.tick, 50);
    onTestFinished(() => clearInterval(timer));
    const ask = (ask) => world.client.ask('askServer', ask);
    return {
      ...world,
      link,
      ask,
      news: (type) => world.ofType('server').flatMap(({ news }) => (news.type === type ? news : [])),
      /** Resolves once all that the server has so far shows. */
      sync: () => ask({ type: 'sync' }),
    };
  }

  return {
    store,
    reports,
    dialWith,
    accept: (socket) => reception.accept(socket),
    connect,
    get room() {
      return running.room;
    },
    /** Joins, and looks at the origin. */
    async join(given?) {
      const player = connect(given);
      await player.client.shape;
      player.moveTo(0);
      await player.settle();
      // A host says what it watches at its tick.
      player.tick();
      await player.sync();
      return player;
    },
    async restart() {
      running.stop();
      running = await start();
      reception = new Reception(running.room);
    },
  };
}
