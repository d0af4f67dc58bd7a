import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { hostGame } from '../../src/apps/server/game/host-game';
import { toMove } from '../../src/protocol/network/entity-messages';
import { openLocalWorld } from './local-host';

const STANDING = { velocity: [0, 0, 0], yaw: 0, pitch: 0, onGround: true, isSneaking: false, held: '', swings: 0 };

export const until = (read) => expect.poll(read, { interval: 10, timeout: 20_000 });

function dial(url, { message, close }) {
  const socket = new WebSocket(url).on('message', message).on('close', close);
  const opened = new Promise((resolve) => socket.on('open', resolve).on('error', () => {}));
  return { bufferedBytes: 0, send: (bytes) => void opened.then(() => socket.send(bytes)), close: () => socket.close() };
}

/** A game's server on a free port, and real hosts that join it by its links. */
export async function openHostedGame(options) {
  const game = await hostGame({ file: ':memory:', port: 0, ...options });
  onTestFinished(() => game.close());
  const errors = [];
  game.on('error', (error) => errors.push(error));

  async function join(name, position, role = 'builder') {
    const [address, secret] = game.links[role].split('#join=');
    const server = {
      url: `${address.replace('http', 'ws')}socket`,
      secret,
      name,
      key: randomUUID(),
      session: randomUUID(),
    };
    const world = openLocalWorld({ server, platform: { loadDial: async () => dial } });
    const timer = setInterval(world.tick, 50);
    onTestFinished(() => clearInterval(timer));
    await world.client.shape;
    const player = game.players().find((it) => it.name === name);
    const ask = (ask) => world.client.ask('askServer', ask);
    async function standAt(feet) {
      world.client.tell({ type: 'tellServer', message: toMove({ ...STANDING, position: feet }, 0) });
      await until(() => player.position).toEqual(feet);
    }
    await standAt(position);
    return {
      ...{ ...world, player, ask, standAt },
      send: (name, data) => ask({ type: 'message', name, json: JSON.stringify(data) }),
      news: (type) => world.ofType('server').flatMap(({ news }) => (news.type === type ? news : [])),
    };
  }
  return { game, errors, join };
}
