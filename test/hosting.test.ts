// These run `sunhewn host` as a process. SUNHEWN_KILLS=100 kills it that many times.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readStore } from '../src/apps/server/open-store';
import { Random } from '../src/core/random';
import { connectTo, replicaOf, runHost, scratchFolder } from './support/real-server';
import { worldFiles } from './support/small-imports';

const KILLS = Number(process.env.SUNHEWN_KILLS ?? 3);
/** For each client, so that the server is seldom idle. */
const OPEN_EDITS = 12;
const FLAT = ['--terrain', 'flat'];

function sunhewn(cwd, line) {
  return new Promise((done) =>
    execFile(process.execPath, [resolve('bin/sunhewn.js'), ...line.split(' ')], { cwd }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test(
  'a server that is killed at any moment has every edit that it acknowledged',
  { timeout: 20_000 * KILLS },
  async () => {
    const path = join(scratchFolder(), 'world.db');
    const random = new Random(16);
    const STATES = ['stone', 'bricks', 'glass', 'gold_block', 'oak_planks'].map((name) => `minecraft:${name}`);
    /** By the number of each cell, which counts along x, then z, then y, through a square of sixteen columns. */
    const acknowledged = new Map();
    const cellOf = (number) => [number % 64, 141 + (number >> 12), (number >> 6) % 64];
    let [nextCell, editCount] = [0, 0];

    async function build({ ask, set }, onFirst) {
      for (;;) {
        const state = STATES[random.integer(0, STATES.length - 1)];
        const first = nextCell;
        // Some fill the rest of a row, through several columns.
        const last = random.next() < 0.05 ? first | 63 : first;
        nextCell = last + 1;
        const [low, high] = [first, last].map(cellOf);
        const outcome = await (last > first ? ask({ type: 'fill', low, high, state, exact: true }) : set(low, state));
        if (!outcome) return;
        expect(outcome).toHaveProperty('answer');
        for (let cell = first; cell <= last; cell++) acknowledged.set(cell, state);
        editCount++;
        onFirst();
      }
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const delayMs = random.between(0, 400);
      const host = runHost(path, FLAT);
      const { builder } = await host.links;
      const clients = await Promise.all([1, 2, 3, 4].map(() => connectTo(builder)));
      let building;
      await new Promise(
        (onFirst) =>
          (building = Promise.all(
            clients.flatMap((client) => Array.from({ length: OPEN_EDITS }, () => build(client, onFirst))),
          )),
      );
      await sleep(delayMs);
      await host.stop('SIGKILL');
      await building;
    }

    const host = runHost(path);
    const { client } = replicaOf((await host.links).visitor);
    const { palette, cells } = await client.ask('getBlocks', { low: cellOf(0), high: cellOf(nextCell | 4095) });
    expect([...acknowledged].filter(([cell, state]) => palette[cells[cell]] !== state)).toEqual([]);
    const store = readStore(path);
    expect(store.file.rows('PRAGMA world.integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    store.close();
    if (process.env.SUNHEWN_KILLS)
      console.log(`${KILLS} kills: ${editCount} edits of ${acknowledged.size} cells were kept`);
  },
);

test('a running world refuses a second server, is backed up and exported, and stops cleanly', async () => {
  const folder = scratchFolder();
  const host = runHost(join(folder, 'world.db'), FLAT);
  const links = await host.links;
  const secrets = Object.values(links).map((link) => /^http:\/\/127\.0\.0\.1:\d+\/#join=([\w-]{32})$/.exec(link)[1]);
  const ann = await connectTo(links.builder, { name: 'Ann\x1b[2J' });
  await ann.set([1, 150, 1], 'minecraft:bricks');
  await ann.ask({ type: 'chat', text: `\x1b]0;hi\x07 come to ${links.builder} or ${secrets[0]}` });

  symlinkSync('world.db', join(folder, 'link.db'));
  const [second, backup, exported, overwrite] = await Promise.all(
    [
      'host link.db --port 0',
      'backup link.db -o copy.db',
      'convert world.db -o out.sunhewn',
      'backup world.db -o link.db',
    ].map((line) => sunhewn(folder, line)),
  );
  expect([second, overwrite]).toMatchObject([
    { code: 1, stdout: '', stderr: expect.stringContaining('link.db is in use') },
    { code: 1, stderr: expect.stringContaining('it is there already') },
  ]);
  expect([backup.code, exported.code]).toEqual([0, 0]);
  const infos = await Promise.all(
    ['copy.db', 'out.sunhewn'].map((name) => sunhewn(folder, `info ${name} --at 1,150,1 --json`)),
  );
  expect(infos.map(({ stdout }) => JSON.parse(stdout).at)).toEqual([['minecraft:bricks'], ['minecraft:bricks']]);

  const { code, stdout, stderr } = await host.stop('SIGTERM');
  expect([code, stdout]).toEqual([0, `${JSON.stringify(links)}\n`]);
  expect(stderr).toMatch(/\* Ann.* joined as builder\n.*<Ann.*> .* come to .*\n.*\* Ann.* left\n$/);
  const shown = stderr + readFileSync(join(folder, 'out.sunhewn'), 'latin1');
  expect([...secrets, 'keyHash'].filter((text) => shown.includes(text))).toEqual([]);
  expect(stderr.includes('\x1b')).toBe(false);
  expect(readdirSync(folder).sort()).toEqual(['copy.db', 'link.db', 'out.sunhewn', 'world.db']);

  expect((await sunhewn(folder, 'replace-links world.db --role builder')).code).toBe(0);
  const store = readStore(join(folder, 'world.db'));
  expect(Object.values(store.secrets()).map((secret) => secrets.includes(secret))).toEqual([true, false, false]);
  store.close();
});

test('a world from a Minecraft folder outlives it, and options that do not fit it are refused', async () => {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(worldFiles())) {
    mkdirSync(dirname(join(folder, 'Home', name)), { recursive: true });
    writeFileSync(join(folder, 'Home', name), bytes);
  }
  const path = join(folder, 'world.db');
  const first = runHost(path, ['--from', join(folder, 'Home'), '--dimension', 'nether']);
  await first.links;
  await first.stop('SIGINT');
  const refusals = {
    'world.db --from Home': 'world.db was made with minecraft:the_nether',
    'new.db --from Home --seed x': '--seed cannot be given with --from',
    'new.db --from Away': 'there is no file',
  };
  for (const [line, cause] of Object.entries(refusals))
    expect(await sunhewn(folder, `host ${line} --port 0`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  rmSync(join(folder, 'Home'), { recursive: true });
  expect(readdirSync(folder)).toEqual(['world.db']);
  expect(await replicaOf((await runHost(path).links).visitor).blockAt(3, 15, 3)).toBe('netherrack');
});
