import { once } from 'node:events';
import { copyFileSync, linkSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openLocalWorld } from '../../../test/support/local-host';
import { double, nbtFile } from '../../../test/support/minecraft-nbt';
import { levelDat } from '../../../test/support/minecraft-worlds';
import { connectTo, replicaOf, scratchFolder, serve } from '../../../test/support/real-server';
import { worldFiles } from '../../../test/support/small-imports';
import { ColumnMemory } from '../../client/saves/column-memory';
import { embeddedFiles } from '../../compat/loading/choose';
import { decodeWorldFile, encodeWorldFile } from '../../engine/storage/world-file';
import { RELEASE, toBytes } from '../../protocol/network/wire';
import { importWorld } from '../cli/import-world';
import { parsePublicUrl, sitesOf } from './addresses';
import { exportStore } from './export-store';

/** `fetch` would tidy the path, and set the Host header itself. */
const statusOf = (port, path, headers = {}) =>
  new Promise((done) => get({ host: '127.0.0.1', port, path, headers }, (answer) => done(answer.resume().statusCode)));

describe('the site', () => {
  test('is compressed and cached, under any host name', async () => {
    const site = scratchFolder();
    mkdirSync(join(site, 'assets'));
    for (const name of ['index.html', 'assets/main-Ab3_xY9z.js']) writeFileSync(join(site, name), 'text '.repeat(500));
    const { sites, port } = await serve({ site });
    const [page, script] = await Promise.all(
      ['?preset=low', 'assets/main-Ab3_xY9z.js'].map((path) => fetch(sites[0] + path)),
    );
    expect([await page.text(), Object.fromEntries(page.headers)]).toMatchObject([
      'text '.repeat(500),
      { 'content-encoding': 'gzip', 'cache-control': 'no-cache', 'referrer-policy': 'no-referrer' },
    ]);
    expect(script.headers.get('cache-control')).toContain('immutable');
    const asked = [
      { host: 'example.org' },
      { 'if-none-match': page.headers.get('etag') },
      { range: 'bytes=5-' },
      { range: 'bytes=5-2' },
    ];
    expect(await Promise.all(asked.map((headers) => statusOf(port, '/', headers)))).toEqual([200, 304, 206, 416]);
  });

  test("never gives a server's world, a hidden file, or what lies outside it", async () => {
    const root = scratchFolder();
    const site = join(root, 'site');
    mkdirSync(site);
    for (const name of ['outside.txt', 'site/.env', 'site/plain.txt']) writeFileSync(join(root, name), 'text');
    const { port } = await serve({ site, path: join(site, 'world.db') });
    symlinkSync('world.db-wal', join(site, 'log.txt'));
    linkSync(join(site, 'world.db'), join(site, 'twin.js'));
    copyFileSync('test/fixtures/store-1.db', join(site, 'backup.png'));
    const served = [];
    for (const name of [...readdirSync(site), '../outside.txt', '..%2foutside.txt', '%00', '%', 'source/', 'source/1'])
      if ((await statusOf(port, `/${name}`)) < 400) served.push(name);
    expect(served).toEqual(['plain.txt']);
  });
});

test('a port that is taken is refused, and leaves no file', async () => {
  const folder = scratchFolder();
  const { port } = await serve();
  await expect(serve({ port, path: join(folder, 'world.db') })).rejects.toThrow(`port ${port} is taken`);
  expect(readdirSync(folder)).toEqual([]);
});

test('a member that sends pings without end is cut off', async () => {
  const { port, room } = await serve();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`).on('error', () => {});
  await once(socket, 'open');
  const hello = { release: RELEASE, secret: room.secrets.visitor, key: 'k'.repeat(16), session: 's'.repeat(16) };
  socket.send(toBytes({ type: 'hello', ...hello }));
  await once(socket, 'message');
  const closed = new Promise((done) => socket.on('close', done));
  for (let sent = 0; sent < 35_000; sent++) socket.ping(new Uint8Array(125));
  // Silence would close it too, but with a closing frame.
  expect(await closed).toBe(1006);
});

test('links have addresses that a browser can open, the likeliest first', () => {
  const found = ['127.0.0.1', '172.17.0.1', 'fe80::1', 'fd00::2', '192.168.1.5'].map((address, place) => ({
    ...{ address, family: address.includes(':') ? 'IPv6' : 'IPv4' },
    ...{ internal: place === 0, scopeid: place === 2 ? 3 : 0 },
  }));
  const hostsOf = (address) => sitesOf({ address, port: 1 }, { found }).map((site) => new URL(site).hostname);
  expect(['0.0.0.0', '::', '::1'].map(hostsOf)).toEqual([
    ['192.168.1.5', '172.17.0.1'],
    ['192.168.1.5', '172.17.0.1', '[fd00::2]'],
    ['[::1]'],
  ]);
  expect(parsePublicUrl('--url', 'https://example.org/world')).toBe('https://example.org/world/');
  expect(() => parsePublicUrl('--url', 'example.org:80')).toThrow('--url must be');
});

describe('a world that starts from a file', () => {
  const serveFrom = (file, options = {}, path = ':memory:') =>
    serve({ path, create: () => importWorld(file, options, expect.fail) });
  const written = (name, bytes) => {
    const path = join(scratchFolder(), name);
    writeFileSync(path, bytes);
    return path;
  };

  test.each([
    ['version-1', [200, 152, 45], 'water[level=5]'],
    ['version-2', [9, 16, 9], 'create:cog[axis=x]'],
    ['version-2-schematic', [1, 3, 0], 'gold_block'],
  ])('is built on, exported and played alone again: %s', async (name, cell, block) => {
    const path = join(scratchFolder(), 'world.db');
    const { links } = await serveFrom(`test/fixtures/${name}.sunhewn`, {}, path);
    const above = cell.with(1, cell[1] + 20);
    const [builder, friend] = [replicaOf(links.builder), replicaOf(links.visitor)];
    await builder.edit(['bricks', above]);
    const file = decodeWorldFile('', exportStore(path, expect.fail));
    const { options, source } = file.record;
    const alone = openLocalWorld({
      ...{ options, columns: new ColumnMemory(file.columns) },
      source: source && { files: embeddedFiles(file), dimension: source.dimension },
    });
    for (const { blockAt } of [friend, alone])
      expect([await blockAt(...cell), await blockAt(...above)]).toEqual([block, 'bricks']);
  });

  test("keeps a save's data and entities, and is given a Minecraft world that the save does not hold", async () => {
    const { record, columns } = await importWorld('test/fixtures/version-2.sunhewn', {}, expect.fail);
    const kept = {
      record: { ...record, data: [['score', '7']] },
      entities: [{ key: 'damaged a 1', bytes: Uint8Array.of(1) }],
    };
    const setAside = [{ x: -3, z: 5, bytes: Uint8Array.of(2) }];
    const save = written(
      'edits.sunhewn',
      encodeWorldFile({ ...kept, columns, setAside, thumbnail: new Uint8Array(), sourceFiles: [] }),
    );
    const zipOf = (name) => written('world.zip', zipSync(worldFiles(name)));
    await expect(serveFrom(save)).rejects.toThrow('give that with --source');
    await expect(serveFrom(save, { source: zipOf('Away') })).rejects.toThrow('is another');
    const path = join(scratchFolder(), 'world.db');
    await serveFrom(save, { source: zipOf('Home') }, path);
    expect(decodeWorldFile('', exportStore(path, expect.fail))).toMatchObject({
      record: { data: [['score', '7']] },
      entities: kept.entities,
      setAside,
    });
  });

  test('gives its files only to those who are in it, and nothing of its players or other dimensions', async () => {
    const Player = { Pos: [4.5, 16, 4.5].map(double), Dimension: 'minecraft:overworld', Inventory: 'a diary' };
    const files = {
      ...worldFiles(),
      'level.dat': levelDat({ Player }),
      'playerdata/a.dat': nbtFile(Player),
      'stats/a.json': Buffer.from('{}'),
    };
    const { links, port, sites } = await serveFrom(written('world.zip', zipSync({ Home: files })));
    const [owner, ann, bob] = [
      await connectTo(links.owner),
      await connectTo(links.builder),
      await connectTo(links.visitor),
    ];
    const headersOf = ({ joining }) => ({ authorization: `Bearer ${joining.key}.${joining.session}` });
    const read = (path) => fetch(`${sites[0]}source/${path}`, { headers: headersOf(bob) });
    const listed = (await (await read('')).json()).files;
    expect(listed.map(({ path }) => path)).toEqual(['level.dat', 'dimensions/minecraft/overworld/region/r.0.0.mca']);
    const level = await (await read(listed[0].id)).text();
    expect([level.includes('Home'), level.includes('diary')]).toEqual([true, false]);
    expect((await replicaOf(links.owner).client.ask('findSpawn', null)).position).toEqual([4.5, 17.62, 4.5]);

    const statuses = () =>
      Promise.all([{}, ...[owner, ann, bob].map(headersOf)].map((headers) => statusOf(port, '/source/2', headers)));
    expect(await statuses()).toEqual([403, 200, 200, 200]);
    await owner.ask({ type: 'removePlayer', player: ann.welcome.you.player, isRemoved: true });
    await owner.ask({ type: 'replaceSecret', role: 'visitor' });
    expect(await statuses()).toEqual([403, 200, 403, 403]);
  });
});
