import { describe, expect, test } from 'vitest';
import {
  HAS_MINECRAFT_DATA,
  invalidStates,
  minecraftTable,
  readExport,
} from '../../../../test/support/exported-schematics';
import { nbtBody } from '../../../../test/support/minecraft-nbt';
import {
  cellsOf,
  litematic,
  litematicRegion,
  mcEdit,
  openSchematic,
  sponge,
  statesOf,
} from '../../../../test/support/minecraft-schematics';
import { CURRENT_DATA_VERSION, readBlockTable } from '../../../content/blocks/block-table';
import { joinState } from '../state-text';
import { downgradeState } from './downgrade-state';
import { exportBuild, fullerRelease } from './export-build';
import { NEWEST_RELEASE, RELEASES } from './releases';
import { Target } from './target';

const SIZE = [20, 35, 18];
const STATES = cellsOf(SIZE).map(([x, y, z]) =>
  y > 15 && y < 32 ? 'minecraft:air' : `mod:block[n=${(x * 7 + y * 3 + z * 11) % 200}]`,
);

async function buildOf(states, DataVersion = 4786, more = {}) {
  return (await openSchematic(sponge(2, [states.length, 1, 1], states, { more: { DataVersion, ...more } }))).build;
}

test.each([
  ['1.20.3', 2, 3698],
  ['1.20.4', 3, 3700],
])('%s is Sponge %i, which deepslate and Sunhewn read back the same', async (release, version, dataVersion) => {
  const { build } = await openSchematic(sponge(2, SIZE, STATES));
  const nbt = nbtBody({ Lock: 'clé', Items: new Uint8Array(100_000).fill(7) });
  const blockEntities = [{ position: [1, 2, 3], id: 'mod:box', dataVersion, nbt }];
  const entities = [
    { position: [1.5, 2, 3.25], id: 'mod:pet', dataVersion, nbt: nbtBody({ UUID: Int32Array.of(1, 2, 3, 4), Age: 3 }) },
  ];
  const { bytes, losses } = exportBuild({ ...build, blockEntities, entities }, release);
  const file = readExport(bytes);
  expect([losses, file.states]).toEqual([{}, STATES]);
  expect(file).toMatchObject({
    version,
    dataVersion,
    size: SIZE,
    blockEntities: [{ Id: 'mod:box', id: 'mod:box', Pos: [1, 2, 3], Lock: 'clé' }],
  });
  expect(file.entities).toEqual([{ Id: 'mod:pet', id: 'mod:pet', Pos: [1.5, 2, 3.25], Age: 3, Rotation: [0, 0] }]);
  const { build: copy } = await openSchematic(bytes);
  expect([statesOf(copy), copy.blockEntities, copy.entities[0].position]).toEqual([
    statesOf(build),
    blockEntities,
    [1.5, 2, 3.25],
  ]);
});

test.each([
  ['stone', undefined],
  ['deepslate', '1.17'],
  ['mud', '1.19'],
  ['resin_block', '1.21.4'],
])('for %s exported to 1.16.5, the oldest release that holds it is offered: %s', async (state, offered) => {
  const build = await buildOf(['minecraft:stone', `minecraft:${state}`]);
  expect(fullerRelease(build, exportBuild(build, '1.16.5').losses)).toBe(offered);
});

test.each([
  ['1.19.3', 'short_grass', 'grass'],
  ['1.20.3', 'short_grass', 'short_grass'],
  ['1.21.8', 'iron_chain[axis=x]', 'chain[axis=x,waterlogged=false]'],
  ['1.16.1', 'iron_chain', 'chain[waterlogged=false]'],
  ['1.19.3', 'player_head[rotation=3]', 'player_head[rotation=3]'],
  ['1.16.5', 'dirt_path', 'grass_path'],
  ['1.16.5', 'cauldron', 'cauldron[level=0]'],
  ['1.16.5', 'water_cauldron[level=2]', 'cauldron[level=2]'],
  ['1.18.2', 'oak_leaves', 'oak_leaves[distance=7,persistent=false]'],
  [
    '1.15.2',
    'brick_wall[east=tall]',
    'brick_wall[east=true,north=false,south=false,up=true,waterlogged=false,west=false]',
  ],
  ['1.15.2', 'jigsaw[orientation=east_up]', 'jigsaw[facing=east]'],
  ['1.13.2', 'smooth_stone_slab', 'stone_slab[type=bottom,waterlogged=false]'],
  ['1.13.2', 'oak_sign[rotation=1]', 'sign[rotation=1,waterlogged=false]'],
  ['1.21.3', 'creaking_heart[creaking_heart_state=awake]', 'creaking_heart[axis=y,creaking=active]'],
  ['1.21.4', 'creaking_heart[creaking_heart_state=awake]', 'creaking_heart[active=true,axis=y,natural=false]'],
  ['1.16.5', 'oak_log[axis=x,mossy=true]', 'oak_log[axis=x,mossy=true]'],
  ['1.13.2', 'structure_void', 'structure_void'],
  ['26.2', 'sulfur', 'sulfur'],
])('%s spells %s as %s', async (release, state, spelled) => {
  const { bytes, losses } = exportBuild(await buildOf([state]), release);
  expect([readExport(bytes).states, losses]).toEqual([[`minecraft:${spelled}`], {}]);
});

test('what a version lacks is counted, and its block entities go with it', async () => {
  const states = [
    'cherry_sign',
    'cherry_sign',
    'rail[waterlogged=true]',
    'note_block[instrument=piglin]',
    'no_such_block',
  ];
  const build = await buildOf(states, 4786, { BlockEntities: [{ Id: 'minecraft:sign', Pos: Int32Array.of(0, 0, 0) }] });
  const { bytes, losses } = exportBuild(build, '1.16.5');
  expect(losses).toEqual({
    'block minecraft:cherry_sign, now air': 2,
    'property waterlogged=true of minecraft:rail': 1,
    'property instrument=piglin of minecraft:note_block': 1,
    'block minecraft:no_such_block, written as it is though Minecraft has none': 1,
  });
  expect(readExport(bytes)).toMatchObject({
    blockEntities: [],
    states: { 0: 'minecraft:air', 2: 'minecraft:rail[shape=north_south]' },
  });
  expect(exportBuild(await buildOf(['stone_slab', 'poplar_log']), '1.13.2').losses).toEqual({
    'block minecraft:stone_slab, now air': 1,
    'block minecraft:poplar_log, now air': 1,
  });
});

test('a numeric id that nothing names is reported', async () => {
  const { build } = await openSchematic(mcEdit([1, 1, 1], '253'));
  expect(exportBuild(build).losses).toEqual({ 'block legacy:id_253, written as it is though Minecraft has none': 1 });
});

describe('what no release would cure is noted apart from the losses:', () => {
  async function notesOn(id, tags, dataVersion, release) {
    const thing = { position: [0, 0, 0], id, dataVersion, nbt: nbtBody(tags) };
    const things = /frame|minecart/.test(id) ? { entities: [thing] } : { blockEntities: [thing] };
    const { losses, notes } = exportBuild({ ...(await buildOf(['stone'])), ...things }, release);
    expect(losses).toEqual({});
    return notes;
  }
  const COMMAND = 'command, whose text is not converted';
  const MAP = 'filled map, whose picture stays in its world';
  const map = { id: 'minecraft:filled_map', Count: 1, tag: { map: 3 } };
  const box = { id: 'minecraft:shulker_box', Count: 1, tag: { BlockEntityTag: { Items: [map, map] } } };
  const Text1 = '{"text":"a","clickEvent":{"action":"run_command","value":"/b"}}';
  test.each([
    ['a command', 'minecraft:command_block', { Command: 'say a' }, 3465, '1.21', { [COMMAND]: 1 }],
    ['one from 1.12', 'minecraft:command_block_minecart', { Command: 'say a' }, 1343, '1.13.2', { [COMMAND]: 1 }],
    ['one in a sign', 'minecraft:sign', { Text1 }, 3218, '26.1', { [COMMAND]: 1 }],
    ['no command in its own release', 'minecraft:command_block', { Command: 'say a' }, 3465, '1.20.1', {}],
    ['no empty command', 'minecraft:command_block', { Command: '' }, 3465, '1.21', {}],
    ['a map, in its own release too', 'minecraft:item_frame', { Item: map }, 3465, '1.20.1', { [MAP]: 1 }],
    ['maps at any depth', 'minecraft:chest', { Items: [box] }, 3465, '1.20.1', { [MAP]: 2 }],
    ['a mod’s tags from 1.12', 'mod:box', {}, 1343, '1.13.2', { 'mod:box, whose mod’s tags are not converted': 1 }],
  ])('%s', async (_, id, tags, dataVersion, release, notes) => {
    expect(await notesOn(id, tags, dataVersion, release)).toEqual(notes);
  });
});

describe('unless told otherwise, it writes', () => {
  const sign = (dataVersion) => [{ position: [0, 0, 0], id: 'minecraft:sign', dataVersion, nbt: nbtBody({}) }];
  test.each([
    ['the source’s version', () => buildOf(['stone'], 3218), '1.19.3'],
    ['the release that a snapshot led to', () => buildOf(['stone'], 3210), '1.19.3'],
    ['a version that is still to come', () => buildOf(['stone'], 9000), 'data version 9000'],
    ['the oldest it can for numeric ids', async () => (await openSchematic(mcEdit([1, 1, 1], '1'))).build, '1.13.2'],
    ['one that has the blocks of a file that claims too old a version', () => buildOf(['cherry_log'], 1343), '1.19.4'],
    ['26.1 for Sunhewn’s own land', async () => ({ ...(await buildOf(['stone'])), dataVersion: null }), '26.1'],
    ['a later one if its blocks need it', async () => ({ ...(await buildOf(['sulfur'])), dataVersion: null }), '26.2'],
    [
      'that of what was pasted there',
      async () => ({ ...(await buildOf(['oak_sign', 'short_grass'])), dataVersion: null, blockEntities: sign(3218) }),
      '1.19.3',
    ],
  ])('%s', async (_, make, version) => {
    expect(exportBuild(await make())).toMatchObject({ version, losses: {} });
  });
});

test('a version that cannot be written is refused, and the newest is that of the blocks', async () => {
  const build = await buildOf(['stone']);
  expect(() => exportBuild(build, '1.12.2')).toThrow(
    'Minecraft "1.12.2" cannot be written; name a release from 1.13.2 to',
  );
  expect(NEWEST_RELEASE.dataVersion).toBe(CURRENT_DATA_VERSION);
});

test('a block entity that a litematic left without an id gets its own', async () => {
  const states = [
    'spawner',
    'bee_nest',
    'piglin_wall_head',
    'suspicious_gravel',
    'chain_command_block',
    'trapped_chest',
  ];
  const TileEntities = states.map((_, x) => ({ x, y: 0, z: 0 }));
  const { build } = await openSchematic(litematic([litematicRegion([0, 0, 0], [6, 1, 1], states, { TileEntities })]));
  expect(readExport(exportBuild(build, '1.21').bytes).blockEntities.map(({ id }) => id.slice(10))).toEqual(
    'mob_spawner beehive skull brushable_block command_block trapped_chest'.split(' '),
  );
});

test('biomes are written for each block, or in Sponge 2 for each column, by the version’s names', async () => {
  const Palette = { 'minecraft:lush_caves': 0, 'minecraft:snowy_plains': 1, 'minecraft:desert_hills': 2, 'mod:bog': 3 };
  const more = { Biomes: { Palette, Data: Uint8Array.of(0, 2, 3, 0, 1, 2, 3, 0) } };
  const { build } = await openSchematic(sponge(3, [4, 2, 1], Array(8).fill('stone'), { more }));
  const written = (release) => {
    const { bytes, losses } = exportBuild(build, release);
    return [readExport(bytes).biomes.join(' ').replaceAll('minecraft:', ''), losses];
  };
  expect(written('1.21')).toEqual(['lush_caves desert mod:bog lush_caves snowy_plains desert mod:bog lush_caves', {}]);
  expect(written('1.16.5')).toEqual([
    'snowy_tundra desert_hills mod:bog plains',
    { 'biome minecraft:lush_caves, now plains': 2, 'block whose biome is not that of the top of its column': 1 },
  ]);
});

test.skipIf(!HAS_MINECRAFT_DATA)(
  'each release gets just the blocks that minecraft-data lists, with their properties',
  () => {
    const states = [...readBlockTable()].flatMap(([name, values]) => {
      const usual = Object.entries(values).map(([key, [first]]) => [key, first]);
      const changes = [[], ...Object.entries(values).flatMap(([key, list]) => list.map((value) => [[key, value]]))];
      return changes.map((change) =>
        joinState({ name: `minecraft:${name}`, properties: new Map([...usual, ...change]) }),
      );
    });
    for (const { name, dataVersion } of RELEASES) {
      const blocks = minecraftTable(name, 'blocks');
      if (!blocks) continue;
      const written = states.map((state) => downgradeState(state, new Target(dataVersion)));
      expect([name, invalidStates(written, blocks)]).toEqual([name, []]);
      expect(new Set(written.map((state) => state.split('[')[0]))).toEqual(new Set(blocks.keys()));
    }
  },
);

test.skipIf(!HAS_MINECRAFT_DATA).each([
  ['item', 'items'],
  ['entity', 'entities'],
  ['enchantment', 'enchantments'],
])('no %s that minecraft-data lists for a release is taken for a later one', (kind, table) => {
  const lacking = RELEASES.flatMap(({ name, dataVersion }) =>
    [...(minecraftTable(name, table)?.keys() ?? [])].flatMap((id) =>
      new Target(dataVersion).has(kind, id) ? [] : `${name} ${id}`,
    ),
  );
  expect(lacking).toEqual([]);
});
