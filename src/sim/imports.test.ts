import { describe, expect, test } from 'vitest';
import { readExport } from '../../test/support/exported-schematics';
import { openLocalWorld } from '../../test/support/local-host';
import { cottage, minecraftWorld } from '../../test/support/small-imports';
import { fromBlob } from '../compat/loading/choose';
import { readMap } from '../compat/maps/read-map';
import { ColumnMemory } from '../client/saves/column-memory';
import { loadBlockSets } from '../engine/blocks/block-sets';

const COTTAGE = fromBlob('cottage.schem', new Blob([cottage()]));
const SIGN = 'oak_sign[rotation=0,waterlogged=false]';

const signsIn = (world) =>
  world
    .ofType('columnMeshed')
    .flatMap(({ mesh }) => mesh.sections.flatMap(({ decorated = [] }) => decorated))
    .map(({ json }) => JSON.parse(json).front.lines[0][0].text);

/** Read by deepslate, which shares no code with Sunhewn. */
async function exported(world, low, high) {
  const { states, blockEntities } = readExport((await world.client.ask('exportBox', { low, high })).bytes);
  return { states: states.map((state) => state.replace('minecraft:', '')), entities: blockEntities };
}

async function pasted(turn = { quarterTurns: 0, mirrors: false }, columns = new ColumnMemory()) {
  const world = openLocalWorld({ columns });
  const findings = await world.client.ask('loadClipboard', COTTAGE);
  const preview = await world.client.ask('turnClipboard', turn);
  // Across the corner of four columns.
  await world.client.ask('paste', { at: [14, 141, 15], withAir: false });
  return { ...world, findings, preview };
}

describe('a schematic', () => {
  test('stands in a showroom, with its sign, and what cannot be drawn is counted', async () => {
    const world = openLocalWorld({ source: { files: COTTAGE, dimension: null } });
    expect((await world.client.shape).subject).toMatchObject({ low: [0, 0, 0], high: [2, 1, 1] });
    world.moveTo(0);
    await world.settle();
    expect([await world.blockAt(0, 1, 0), await world.blockAt(2, 0, 1), await world.blockAt(40, -1, 9)]).toEqual([
      SIGN,
      'create:cog[axis=x]',
      'sunhewn:stage',
    ]);
    expect(signsIn(world)).toEqual(['<b>Home</b>']);
    expect(world.client.findings.value).toMatchObject({
      unknownBlocks: { 'create:cog': 1 },
      entities: { 'minecraft:cat': 1 },
    });
  });

  test('is pasted, saved and exported with its block entities and its modded blocks unchanged', async () => {
    const { columns } = await pasted();
    const reopened = openLocalWorld({ columns });
    const original = openLocalWorld({ source: { files: COTTAGE, dimension: null } });
    const copy = await exported(reopened, [14, 141, 15], [16, 142, 16]);
    expect(copy).toEqual(await exported(original, [0, 0, 0], [2, 1, 1]));
    expect(copy.states).toContain('create:cog[axis=x]');
    expect(copy.entities.map(({ Id, Pos }) => [Id, Pos])).toEqual(
      expect.arrayContaining([
        ['minecraft:sign', [0, 1, 0]],
        ['minecraft:chest', [1, 0, 0]],
      ]),
    );
    expect(JSON.stringify(copy.entities)).toContain('minecraft:diamond');
  });

  test('turns and mirrors as it is pasted, and its preview has faces', async () => {
    const world = await pasted({ quarterTurns: 1, mirrors: true });
    expect(world.preview.size).toEqual([2, 2, 3]);
    expect(world.preview.meshes[0].value.quads.length).toBeGreaterThan(0);
    expect([await world.blockAt(15, 141, 16), await world.blockAt(15, 142, 17)]).toEqual([
      'chest[facing=west,type=single,waterlogged=false]',
      'oak_sign[rotation=4,waterlogged=false]',
    ]);
  });

  test('keeps its floating sand, and is undone and redone whole', async () => {
    const world = await pasted();
    await world.runTicks(20);
    const before = await exported(world, [14, 141, 15], [16, 142, 16]);
    expect(await world.blockAt(15, 142, 16)).toBe('sand');
    await world.client.ask('undo', null);
    expect(await exported(world, [14, 141, 15], [16, 142, 16])).toEqual({
      states: Array(12).fill('air'),
      entities: [],
    });
    await world.client.ask('redo', null);
    expect(await exported(world, [14, 141, 15], [16, 142, 16])).toEqual(before);
  });

  test('that does not fit is refused, and changes nothing', async () => {
    const world = openLocalWorld();
    await world.client.ask('loadClipboard', COTTAGE);
    await expect(world.client.ask('paste', { at: [0, 319, 0], withAir: true })).rejects.toThrow('from y 319 to 320');
    await expect(
      world.client.ask('loadClipboard', fromBlob('cut', new Blob([cottage().slice(0, 90)]))),
    ).rejects.toThrow('cut');
    expect(world.columns.keys()).toEqual([]);
  });
});

test("a block's data goes when it is broken, stays when it turns, and comes back with undo", async () => {
  const world = await pasted();
  const count = async () => (await exported(world, [14, 141, 15], [16, 142, 16])).entities.length;
  await world.edit(['chest[facing=east]', [15, 141, 15]]);
  expect(await count()).toBe(2);
  await world.edit(['air', [15, 141, 15]]);
  expect(await count()).toBe(1);
  await world.client.ask('undo', null);
  expect(await count()).toBe(2);
});

test('a long change that is cancelled leaves no block changed', async () => {
  const world = openLocalWorld();
  const job = new AbortController();
  const cancelLate = (share) => share > 0.3 && job.abort();
  await expect(world.fill('bricks', [0, 130, 0], [159, 150, 159], cancelLate, job.signal)).rejects.toThrow('Cancelled');
  expect(new Set((await exported(world, [0, 140, 0], [159, 141, 159])).states)).toEqual(
    new Set(['grass_block[snowy=false]', 'air']),
  );
  expect(await world.client.ask('undo', null)).toBe(false);
});

describe('a Minecraft world', () => {
  const source = { files: minecraftWorld(), dimension: 'minecraft:overworld' };

  test('is read round the player, without its one bad chunk, and its edits lie over it', async () => {
    const world = openLocalWorld({ source });
    expect((await world.client.shape).dimensions).toEqual(['minecraft:overworld', 'minecraft:the_nether']);
    world.moveTo(0);
    await world.settle();
    expect([await world.blockAt(3, 0, 3), await world.blockAt(19, 0, 3)]).toEqual(['deepslate[axis=y]', 'air']);
    expect(world.client.findings.value.problems).toEqual([expect.stringContaining('1, 0')]);
    await world.edit(['gold_block', [3, 16, 3]]);

    const reopened = openLocalWorld({ source, columns: world.columns });
    expect([await reopened.blockAt(3, 16, 3), await reopened.blockAt(3, 0, 3)]).toEqual([
      'gold_block',
      'deepslate[axis=y]',
    ]);
  });

  test('has a map, which is blank where a chunk is bad or missing', async () => {
    const { client } = openLocalWorld({ source });
    await Promise.all([client.shape, loadBlockSets()]);
    let map;
    for await (map of readMap(client.ask.bind(client), { x: 0, z: 0, sizeBlocks: 384, sidePixels: 192 }));
    const drawn = [...map.biomes.keys()].filter((pixel) => map.rgba[pixel * 4 + 3] > 0);
    expect([drawn.length, drawn[0], drawn.at(-1)]).toEqual([64, 96 * 192 + 96, 103 * 192 + 103]);
    // Level deepslate is one dark grey, right up to the blank.
    const colors = new Set(drawn.map((pixel) => map.rgba.slice(pixel * 4, pixel * 4 + 3).join()));
    expect([...colors]).toEqual([expect.stringMatching(/^([4-9]\d,?){3}$/)]);
  });

  test('goes on being read after its reader dies', async () => {
    const world = openLocalWorld({ source });
    await world.client.shape;
    world.threads.workers.at(-1).kill();
    expect(await world.blockAt(3, 0, 3)).toBe('deepslate[axis=y]');
  });
});
