import { existsSync, linkSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readExport } from '../../../test/support/exported-schematics';
import { byte, double, nbtFile, short } from '../../../test/support/minecraft-nbt';
import { sponge } from '../../../test/support/minecraft-schematics';
import { blocksAt, chunk, levelDat, region } from '../../../test/support/minecraft-worlds';
import { convertCommand } from './convert-command';
import { infoCommand } from './info-command';

const folder = mkdtempSync(join(tmpdir(), 'sunhewn-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);

const Entities = [0.5, 2.5].map((x) => ({ Id: 'minecraft:cow', Pos: [x, 0, 0.5].map(double) }));
const MAP = { id: 'minecraft:filled_map', Count: byte(1) };
/** As WorldEdit writes a row whose corner was at 100, 64, -20, and 2 east, 1 down and 3 north of the player. */
const KNOT = { TileX: 102, TileY: 64, TileZ: -20, Pos: [102.5, 64.5, -19.5].map(double) };
const PLACED = {
  2: {
    Offset: Int32Array.of(100, 64, -20),
    Metadata: { WEOffsetX: 2, WEOffsetY: -1, WEOffsetZ: -3 },
    Entities: [{ Id: 'minecraft:leash_knot', ...KNOT }],
  },
  3: {
    Offset: Int32Array.of(2, -1, -3),
    Metadata: { WorldEdit: { Origin: Int32Array.of(98, 65, -17) } },
    Entities: [{ Id: 'minecraft:leash_knot', Pos: [2.5, 0.5, 0.5].map(double), Data: KNOT }],
  },
};
const FILES = {
  'placed-2.schem': nbtFile(sponge(2, [4, 1, 1], Array(4).fill('oak_fence'), { more: PLACED[2] })),
  'placed-3.schem': nbtFile(sponge(3, [4, 1, 1], Array(4).fill('oak_fence'), { more: PLACED[3] })),
  'row.schem': nbtFile(
    sponge(2, [4, 1, 1], ['grass', 'cherry_planks', 'structure_void', 'mod:ore'], { more: { Entities } }),
  ),
  'world/level.dat': levelDat(),
  'world/region/r.0.0.mca': region([chunk(1, 0, blocksAt({ '1 9 2': 'stone', '2 9 2': 'dirt' }))]),
  'sky.mca': region([
    chunk(0, 0, blocksAt({ '0 0 0': 'stone' }), {
      more: { Entities: [{ id: 'minecraft:item_frame', Pos: [0.5, 40.5, 0.5].map(double), Item: MAP }] },
    }),
    { ...chunk(1, 0, blocksAt({})), stored: Uint8Array.of(1, 2, 3) },
    chunk(2, 0, blocksAt({ '0 0 0': 'stone' })),
    { ...chunk(3, 0, blocksAt({})), stored: Uint8Array.of(1, 2, 3) },
  ]),
  '1.8.mca': region([
    chunk(0, 0, blocksAt({ '0 0 0': '31:1', '1 0 0': '63:4', '2 0 0': '54:2' }), {
      dataVersion: 0,
      more: {
        TileEntities: [
          { id: 'Sign', x: 1, y: 0, z: 0, Text1: 'Inn', Text2: '', Text3: '', Text4: '' },
          { id: 'Chest', x: 2, y: 0, z: 0, Items: [{ id: short(35), Damage: short(14), Count: byte(1) }] },
        ],
        Entities: [{ id: 'PigZombie', Pos: [0.5, 0, 0.5].map(double) }],
      },
    }),
  ]),
};
for (const [name, bytes] of Object.entries(FILES)) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), bytes);
}
linkSync(at('row.schem'), at('link.schem'));

async function convert(path, options = {}) {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    await convertCommand(path, { output: at('out.schem'), ...options });
    const file = readExport(readFileSync(at('out.schem')));
    return {
      ...file,
      names: file.states.map((state) => state.replace('minecraft:', '')),
      stderr: said.mock.calls.join('\n'),
    };
  } finally {
    said.mockRestore();
  }
}

test('a schematic is written for its own version, or for another with a list of what that lacks', async () => {
  expect(await convert(at('row.schem'))).toMatchObject({
    dataVersion: 3465,
    names: ['grass', 'cherry_planks', 'structure_void', 'mod:ore'],
    entities: [{ Pos: [0.5, 0, 0.5] }, { Pos: [2.5, 0, 0.5] }],
    stderr: `Wrote ${at('out.schem')} for Minecraft 1.20.1`,
  });
  const older = await convert(at('row.schem'), { minecraft: '1.16.5' });
  expect(older).toMatchObject({ dataVersion: 2586, names: { 1: 'air' } });
  expect(older.stderr).toMatch(
    /Minecraft 1.16.5 cannot hold all of it:\n +1 {2}block minecraft:cherry_planks, now air/,
  );
});

test('--box cuts a schematic, and stops at its edge', async () => {
  expect(await convert(at('row.schem'), { box: '9,9,9,2,-5,0' })).toMatchObject({
    dataVersion: 3465,
    names: ['structure_void', 'mod:ore'],
    entities: [{ Pos: [0.5, 0, 0.5] }],
  });
});

test('a Minecraft world gives a box, or all that it holds', async () => {
  const { names, biomes } = await convert(at('world'), { box: '16,9,2,18,9,2' });
  expect([names, biomes.length]).toEqual([['air', 'stone', 'dirt'], 3]);
  const whole = await convert(at('world'));
  expect([whole.size, whole.names.filter((name) => name !== 'air')]).toEqual([
    [16, 16, 16],
    ['stone', 'dirt'],
  ]);
});

test('all of a world reaches up to its highest entity, and a bad chunk or a map in it is named', async () => {
  const { entities, stderr } = await convert(at('sky.mca'));
  expect(entities).toMatchObject([{ Pos: [0.5, 40.5, 0.5] }]);
  expect(stderr.match(/chunk \d, ?0/g)).toHaveLength(2);
  expect(stderr).toMatch(/Check these in Minecraft:\n +1 {2}filled map/);
});

test('a chunk from before 1.9, which names no version, is written for 1.13.2', async () => {
  expect(await convert(at('1.8.mca'), { box: '0,0,0,2,0,0' })).toMatchObject({
    dataVersion: 1631,
    names: ['grass', 'sign[rotation=4,waterlogged=false]', 'chest[facing=north,type=single,waterlogged=false]'],
    blockEntities: [
      { id: 'minecraft:sign', Text1: '{"text":"Inn"}' },
      { id: 'minecraft:chest', Items: [{ id: 'minecraft:red_wool' }] },
    ],
    entities: [{ id: 'minecraft:zombie_pigman' }],
  });
});

test('a Sunhewn world gives its edits over the source that it includes', async () => {
  const { blockEntities } = await convert('test/fixtures/version-2.sunhewn', { box: '7,16,8,9,17,9' });
  expect(blockEntities.map(({ id }) => id)).toEqual(['minecraft:chest', 'minecraft:sign']);
});

test('info counts all entities', async () => {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await infoCommand(at('row.schem'), { json: true });
  expect(JSON.parse(printed.mock.calls[0][0]).allEntities).toEqual({ 'minecraft:cow': 2 });
  printed.mockRestore();
});

test.each([
  ['row.schem', { output: at('row.schem') }, 'it is the file that is being converted'],
  ['row.schem', { output: at('link.schem') }, 'it is the file that is being converted'],
  ['row.schem', { output: at('bad.litematic') }, 'does not write litematics'],
  ['row.schem', { output: at('bad.GLB') }, 'does not write glTF models'],
  ['row.schem', { output: at('bad.txt') }, '-o must name a .schem file'],
  ['row.schem', { minecraft: '1.8' }, 'Minecraft "1.8" cannot be written'],
  ['row.schem', { box: '1,2,3' }, '--box must be X1,Y1,Z1,X2,Y2,Z2'],
  ['row.schem', { box: '5,0,0,9,0,0' }, '--box lies outside row.schem, which reaches from 0,0,0 to 3,0,0'],
  ['world', { box: '0,0,0,9999,999,9999' }, 'the box is too large'],
  ['world', { box: '0,0,0,15,9,15' }, '--box holds no finished chunk of minecraft:overworld in world'],
  ['world', { dimension: 'nether' }, 'has no dimension "nether"'],
])('%s with %j is refused', async (name, options, message) => {
  await expect(convertCommand(at(name), { output: at('bad.schem'), ...options })).rejects.toThrow(message);
  expect([existsSync(at('bad.schem')), new Uint8Array(readFileSync(at('row.schem')))]).toEqual([
    false,
    new Uint8Array(FILES['row.schem']),
  ]);
});

test('a Sunhewn world needs a box, and says where its edits are', async () => {
  await expect(convert('test/fixtures/version-1.sunhewn')).rejects.toThrow(/needs --box .*its edits lie from x/);
});

test.each([
  [2, '1.20.1', [102.5, 64.5, -19.5]],
  [3, '1.20.1', [102.5, 64.5, -19.5]],
  [2, '1.20.4', [2.5, 0.5, 0.5]],
  [3, '1.20.4', [2.5, 0.5, 0.5]],
])("WorldEdit's offset and origin are kept, from Sponge %i for Minecraft %s", async (version, minecraft, Pos) => {
  const expected = {
    corner: [100, 64, -20],
    offset: [2, -1, -3],
    entities: [{ Pos, TileX: 102, TileY: 64, TileZ: -20 }],
  };
  expect(await convert(at(`placed-${version}.schem`), { minecraft })).toMatchObject(expected);
  writeFileSync(at('again.schem'), readFileSync(at('out.schem')));
  expect(await convert(at('again.schem'))).toMatchObject(expected);
});

test('a box of a placed schematic pastes where that part did', async () => {
  expect(await convert(at('placed-2.schem'), { box: '1,0,0,3,0,0' })).toMatchObject({
    corner: [101, 64, -20],
    offset: [3, -1, -3],
    entities: [{ Pos: [102.5, 64.5, -19.5], TileX: 102 }],
  });
});
