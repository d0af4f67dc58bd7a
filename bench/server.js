// `sunhewn host` under bots on loopback that walk and build, and how long a real client takes to join it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import WebSocket from 'ws';
import { HOST_BLOCK_SETS } from '../src/apps/host/host-block-sets';
import { dial } from '../src/apps/workers/dial';
import { worldOptionsOf } from '../src/client/launch';
import { ColumnMemory } from '../src/client/saves/column-memory';
import { HostClient } from '../src/client/world/host-client';
import { registerContent } from '../src/content/register';
import { loadGenerator } from '../src/content/terrain/load-generator';
import { Random } from '../src/core/random';
import { localThreads } from '../test/support/local-threads';
import { Bot, joiningOf, STEP_MS } from './server-bot';
import { median, percentile, rounded } from './support';

registerContent(HOST_BLOCK_SETS);

/** How far the bots roam from the spawn, in blocks. In a crowd all see each other, and apart each needs land of its own. */
const RANGES = { crowd: 48, apart: 4000 };
const WARM_UP_MS = 15_000;
const JOIN_ROUNDS = 7;
const JOIN_VIEW_DISTANCE = 8;

async function withServer(players, work) {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-bench-'));
  const execArgv = ['--import', pathToFileURL(resolve('bench/server-probe.js')).href];
  const args = ['host', join(folder, 'world.db'), '--port', '0', '--max-players', String(players + 2), '--json'];
  // All its threads share one core, and the bots keep off that. Only Linux has `taskset`.
  const isPinned = spawnSync('taskset', ['--all-tasks', '--pid', 'fffe', String(process.pid)]).status === 0;
  const [command, ...rest] = [
    ...(isPinned ? ['taskset', '1'] : []),
    process.execPath,
    ...execArgv,
    'bin/sunhewn.js',
    ...args,
  ];
  const server = spawn(command, rest, { stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
  try {
    const exited = once(server, 'exit').then(() => Promise.reject(new Error('the server stopped')));
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    const probe = async () => (server.send('take'), (await once(server, 'message'))[0]);
    return await Promise.race([work({ link: JSON.parse(line).builder, probe, isPinned }), exited]);
  } finally {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  }
}

function underLoad(players, seconds, home, range) {
  return withServer(players, async ({ link, probe, isPinned }) => {
    const random = new Random(1);
    const bots = [];
    const timers = [];
    try {
      for (let count = 0; count < players; count++) {
        const bot = new Bot(link, random, home, range);
        bots.push(bot);
        await bot.joined;
        await sleep(25);
        timers.push(setInterval(() => bot.step(), STEP_MS));
      }
      await sleep(WARM_UP_MS);
      const before = await probe();
      for (const bot of bots) Object.assign(bot, { bytesDown: 0, ackMs: [] });
      await sleep(seconds * 1000);
      const { busyMs, peakBytes, cpu } = await probe();
      const ackMs = bots.flatMap((bot) => bot.ackMs);
      const failure = bots.find((bot) => bot.failure)?.failure;
      if (failure) throw new Error(failure);
      return {
        players,
        isPinned,
        tickMedianMs: rounded(median(busyMs)),
        tickP99Ms: rounded(percentile(busyMs, 0.99)),
        coreShare: rounded((cpu.user + cpu.system - before.cpu.user - before.cpu.system) / 1e6 / seconds),
        mostKbPerSecondDown: rounded(Math.max(...bots.map((bot) => bot.bytesDown)) / 1000 / seconds),
        peakMb: Math.round(peakBytes / 1e6),
        editsPerSecond: Math.round(ackMs.length / seconds),
        ackMedianMs: rounded(median(ackMs)),
        ackP99Ms: rounded(percentile(ackMs, 0.99)),
      };
    } finally {
      timers.forEach(clearInterval);
      for (const bot of bots) bot.socket.terminate();
    }
  });
}

/** From dialling until every column in view is meshed, with the client's host and workers on this thread. */
async function joinMs(link, [x, , z]) {
  const start = performance.now();
  const { startHost, tick } = localThreads({ loadDial: async () => dial });
  const host = new HostClient(startHost, { world: worldOptionsOf({}), server: joiningOf(link) }, new ColumnMemory());
  const timer = setInterval(tick, 50);
  await host.shape;
  const welcomed = performance.now() - start;
  host.tell({
    type: 'viewpoint',
    viewpoint: { columnX: x >> 4, columnZ: z >> 4, yaw: 0, viewDistance: JOIN_VIEW_DISTANCE },
  });
  await host.ask('settle', 'nearOnly');
  clearInterval(timer);
  host.stop();
  return { welcomed, shown: performance.now() - start };
}

/** The edited world has a line of bricks through each of 100 by 100 columns, with the spawn in their middle. */
function timeJoins(spawn) {
  globalThis.WebSocket = WebSocket;
  return withServer(64, (empty) =>
    withServer(64, async (edited) => {
      const builder = new Bot(edited.link, new Random(1), spawn, 0);
      await builder.joined;
      const [x, , z] = spawn.map((at) => (at & ~15) - 800);
      for (let row = z + 8; row < z + 1600; row += 16)
        await builder.ask({
          type: 'fill',
          low: [x, spawn[1], row],
          high: [x + 1599, spawn[1], row],
          state: 'bricks',
          exact: false,
        });
      if (builder.failure) throw new Error(builder.failure);
      const rounds = [];
      for (let round = 0; round <= JOIN_ROUNDS; round++)
        rounds.push([await joinMs(empty.link, spawn), await joinMs(edited.link, spawn)]);
      const ms = (side, stage) => Math.round(median(rounds.slice(1).map((round) => round[side][stage])));
      return {
        emptyWelcomeMs: ms(0, 'welcomed'),
        editedWelcomeMs: ms(1, 'welcomed'),
        emptyMs: ms(0, 'shown'),
        editedMs: ms(1, 'shown'),
        ratio: rounded(ms(1, 'shown') / ms(0, 'shown')),
      };
    }),
  );
}

export async function measure({ part, players = '200', seconds = '30' }) {
  const parts = [...Object.keys(RANGES), 'join'];
  if (part !== undefined && !parts.includes(part)) throw new Error(`--part must be one of ${parts.join(', ')}`);
  if (![players, seconds].every((given) => /^[1-9]\d*$/.test(given)))
    throw new Error('--players and --seconds must be whole numbers');
  const generator = await loadGenerator(worldOptionsOf({}));
  await generator.loadParts();
  const spawn = generator.findView('spawn').position.map(Math.floor);
  const result = {};
  for (const name of part ? [part] : parts)
    result[name] = await (name === 'join'
      ? timeJoins(spawn)
      : underLoad(Number(players), Number(seconds), spawn, RANGES[name]));
  // A client's host has no way to hang up, short of its thread's ending.
  setTimeout(() => process.exit(), 100).unref();
  return result;
}

export function print({ join: joining, ...loads }) {
  if (Object.keys(loads).length > 0) console.table(loads);
  if (joining) console.table(joining);
}
