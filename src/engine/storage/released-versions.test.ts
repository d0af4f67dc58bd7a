// What released versions have stored. These fixtures are never made again or edited: a release that fails here would
// break people's worlds.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readExport } from '../../../test/support/exported-schematics';
import { fingerprint } from '../../../test/support/fingerprint';
import { openLocalWorld } from '../../../test/support/local-host';
import { identify } from '../../compat/loading/identify';
import { ColumnMemory } from '../../client/saves/column-memory';
import { embeddedFiles } from '../../compat/loading/choose';
import { Baseline } from '../../sim/baseline';
import { loadGenerator } from '../../content/terrain/load-generator';
import { RANGE } from '../../content/terrain/common/levels';
import { whenLoaded } from '../../core/not-loaded';
import { GROUNDS } from '../world/ground';
import { encodeColumn } from './column-record';
import { decodeWorldFile } from './world-file';
import { decodeColumn } from './read-column';

describe('a world file of format 1', () => {
  const { record, columns, thumbnail } = decodeWorldFile('', readFileSync('test/fixtures/version-1.sunhewn'));

  test('has every block, and its player, hotbar and thumbnail', async () => {
    const generator = await loadGenerator(record.options);
    const opened = (stored) => {
      const column = generator.generate(stored.x, stored.z);
      const baseline = new Baseline(column, RANGE);
      const { edits, activity } = decodeColumn(stored);
      baseline.apply(edits);
      return { hash: fingerprint(column), rewritten: encodeColumn(stored.x, stored.z, baseline.findEdits(), activity) };
    };
    const hashes = ['83a3dc420ec70e1d', '46832d869265a784'];
    expect(columns.map((stored) => opened(stored).hash)).toEqual(hashes);
    expect(columns.map((stored) => opened(opened(stored).rewritten).hash)).toEqual(hashes);
    expect(record).toMatchObject({
      name: 'sunhewn',
      options: { seed: 'sunhewn', caveBias: 0.13, terrain: 'natural', generator: 1 },
      hours: 7,
      player: { position: [207, 157.5, 32], yaw: 36, pitch: 20, flying: true },
      hotbar: { slots: expect.arrayContaining(['oak_fence']), selected: 0 },
    });
    expect([...thumbnail.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  });

  test('opens as a house with a moat, whose sand goes on falling and whose lava goes on flowing', async () => {
    const { blockAt, runTicks } = openLocalWorld({ options: record.options, columns: new ColumnMemory(columns) });
    expect(await blockAt(200, 153, 38)).toBe('oak_door[facing=north,half=lower,hinge=right,open=true,powered=false]');
    expect([await blockAt(200, 152, 45), await blockAt(206, 153, 46), await blockAt(214, 169, 60)]).toEqual([
      'water[level=5]',
      'air',
      'air',
    ]);
    await runTicks(140);
    expect([await blockAt(206, 153, 46), await blockAt(214, 169, 60)]).toEqual(['sand', 'lava[level=8]']);
  });

  test('hands its falling sand over to an entity, which lands once however often the world is opened', async () => {
    const memory = new ColumnMemory(columns);
    const visit = async (ticks) => {
      const { blockAt, runTicks } = openLocalWorld({ options: record.options, columns: memory });
      await blockAt(206, 153, 46);
      await runTicks(ticks);
      return [await blockAt(206, 153, 46), await blockAt(206, 154, 46), memory.entityRecords().length];
    };
    expect([await visit(1), await visit(140)]).toEqual([
      ['air', 'air', 1],
      ['sand', 'air', 0],
    ]);
  });
});

describe('a world file of format 2', () => {
  const file = decodeWorldFile('', readFileSync('test/fixtures/version-2.sunhewn'));
  const { record, columns, sourceFiles } = file;
  const open = (dimension, stored) =>
    openLocalWorld({ source: { files: embeddedFiles(file), dimension }, columns: new ColumnMemory(stored) });

  test('names the Minecraft world under it, and holds its files', async () => {
    expect(record.source).toEqual({
      kind: 'world',
      name: 'Home',
      isFolder: true,
      identity: 'world fffffffffffffffb Home',
      dimension: 'minecraft:overworld',
      url: null,
    });
    // A save finds its source again by this.
    expect(await identify(embeddedFiles(file), null)).toMatchObject({ source: record.source });
    expect(sourceFiles.map(({ path }) => path)).toEqual(['level.dat', 'region/r.0.0.mca', 'DIM-1/region/r.0.0.mca']);
    expect(await open('minecraft:the_nether', []).blockAt(3, 15, 3)).toBe('netherrack');
  });

  test('opens with its edits, a block from a mod, a full chest and a written sign', async () => {
    const { client, blockAt } = open(record.source.dimension, columns);
    expect([await blockAt(3, 15, 3), await blockAt(4, 15, 3), await blockAt(9, 16, 9)]).toEqual([
      'crying_obsidian',
      'deepslate[axis=y]',
      'create:cog[axis=x]',
    ]);
    const exported = await client.ask('exportBox', { low: [7, 16, 8], high: [9, 17, 9] });
    expect(readExport(exported.bytes).blockEntities).toMatchObject([
      { Id: 'minecraft:chest', Pos: [1, 0, 0], Items: [{ id: 'minecraft:diamond', Count: 3 }] },
      { Id: 'minecraft:sign', Pos: [0, 1, 0], front_text: { messages: ['"<b>Home</b>"', '""', '""', '""'] } },
    ]);
  });
});

describe('a schematic that was edited in format 2', () => {
  const file = decodeWorldFile('', readFileSync('test/fixtures/version-2-schematic.sunhewn'));
  const open = (ground, columns) =>
    openLocalWorld({ source: { files: embeddedFiles(file), dimension: null, ground }, columns });
  /** Three are in the floor, and two are far from the build. */
  const EDITS = [
    [[1, 3, 0], 'gold_block'],
    [[0, 0, 0], 'air'],
    [[5, -1, 5], 'air'],
    [[6, -1, 5], 'glass'],
    [[-200, 0, 40], 'oak_planks'],
    [[-200, -1, 41], 'air'],
  ];
  const blocksAt = ({ blockAt }, cells) => Promise.all(cells.map((cell) => blockAt(...cell)));

  test('finds its source again, and stands in the studio', async () => {
    expect(await identify(embeddedFiles(file), null)).toMatchObject({ source: file.record.source });
    expect(file.record).toMatchObject({ ground: 'studio', hours: 10.5, player: { position: [1.5, 1.62, 8] } });
  });

  test.each(GROUNDS)('has its edits on %s, where the old floor is not taken for one', async (ground) => {
    const columns = new ColumnMemory(file.columns);
    const world = open(ground, columns);
    const [cells, blocks] = [0, 1].map((side) => EDITS.map((edit) => edit[side]));
    const unedited = [
      [2, 0, 1],
      [8, -1, 8],
      [-201, -1, 41],
      [-201, -9, 41],
    ];
    expect(await blocksAt(world, cells)).toEqual(blocks);
    expect(await blocksAt(world, unedited)).toEqual(await blocksAt(open(ground, new ColumnMemory()), unedited));
    const { blockEntities } = readExport(
      (await world.client.ask('exportBox', { low: [0, 0, 0], high: [2, 1, 1] })).bytes,
    );
    expect(blockEntities.map(({ Id }) => Id).sort()).toEqual(['minecraft:chest', 'minecraft:sign']);

    await world.client.useGround(ground === 'studio' ? 'none' : 'studio');
    expect(await blocksAt(world, cells)).toEqual(blocks);
    const { edits } = decodeColumn(await columns.read(-13, 2));
    const changed = [...edits.sections.values()].map(({ palette }) => palette.length);
    expect([edits.wholeColumnBiomes, changed]).toEqual([undefined, [2, 2]]);
  });
});

const PINS = readdirSync('test/fixtures').flatMap((name) => {
  const generator = Number(/^generator-(\d+)\.json$/.exec(name)?.[1]);
  return generator
    ? JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8')).map((pin) => ({ ...pin, generator }))
    : [];
});

// Every biome and kind of landmark, near the origin and ten million blocks out. Each part is loaded as a column needs it.
test.each(PINS)('generator $generator makes the same terrain from $options', async (pin) => {
  const generator = await loadGenerator({ ...pin.options, generator: pin.generator });
  const made = {};
  for (const place of Object.keys(pin.columns))
    made[place] = fingerprint(await whenLoaded(() => generator.generate(...place.split(',').map(Number))));
  expect(made).toEqual(pin.columns);
});

// A save does not hold its spawn, to which links, falls and the first herd all lead.
test.each([
  ...PINS.filter(({ spawn }) => spawn),
  ...Object.entries({ sunhewn: '200.5,154.62,40.5', quince: '-259.5,157.62,180.5' }).map(([seed, spawn]) => ({
    generator: 1,
    options: { seed, caveBias: 0.13, terrain: 'natural' },
    spawn,
  })),
])('generator $generator has the same spawn for $options', async ({ options, spawn, generator: version }) => {
  const generator = await loadGenerator({ ...options, generator: version });
  expect((await whenLoaded(() => generator.findView('spawn'))).position.join()).toBe(spawn);
});
