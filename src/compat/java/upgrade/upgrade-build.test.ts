import { expect, test } from 'vitest';
import { byte } from '../../../../test/support/minecraft-nbt';
import { mcEdit, openSchematic, readStates, sponge, structure } from '../../../../test/support/minecraft-schematics';
import { readBlockTable } from '../../../content/blocks/block-table';
import { splitState, withoutNamespace } from '../state-text';
import { LEGACY_IDS, numericState } from './numeric-ids';
import { upgradeState } from './upgrade-state';

test.each([
  [3465, 'grass', 'short_grass'],
  [2586, 'grass_path', 'dirt_path'],
  [1631, 'wall_sign[facing=east]', 'oak_wall_sign[facing=east,waterlogged=false]'],
  [1631, 'stone_slab[type=top]', 'smooth_stone_slab[type=top,waterlogged=false]'],
  [1976, 'stone_slab[type=top]', 'stone_slab[type=top,waterlogged=false]'],
  [2567, 'chain[waterlogged=true]', 'iron_chain[axis=y,waterlogged=true]'],
  [
    2230,
    'brick_wall[east=true,north=false,up=true]',
    'brick_wall[east=low,north=none,south=none,up=true,waterlogged=false,west=none]',
  ],
  [2586, 'cauldron[level=0]', 'cauldron'],
  [2586, 'cauldron[level=2]', 'water_cauldron[level=2]'],
  [2230, 'jigsaw[facing=west]', 'jigsaw[orientation=west_up]'],
  [4189, 'creaking_heart[active=true,axis=x]', 'creaking_heart[axis=x,creaking_heart_state=awake,natural=false]'],
  [2230, 'redstone_wire[north=up,power=3]', 'redstone_wire[east=none,north=up,power=3,south=side,west=none]'],
  [3465, 'mod:grass[z=1,a=true]', 'mod:grass[z=1,a=true]'],
  [3465, 'constructor[__proto__=1]', 'constructor[__proto__=1]'],
])('from version %i, %s becomes %s', async (DataVersion, stored, upgraded) => {
  expect(await readStates(sponge(2, [1, 1, 1], [stored], { more: { DataVersion } }))).toEqual([upgraded]);
});

test('a version that is too old for its blocks is not believed', async () => {
  const slabBeside = async (other: string, DataVersion?: number) =>
    (await readStates(sponge(2, [2, 1, 1], ['stone_slab[type=top]', other], { more: { DataVersion } })))[0];
  expect(await slabBeside('stone')).toMatch(/^smooth_stone_slab/);
  expect(await slabBeside('lantern')).toMatch(/^stone_slab/);
  expect(await slabBeside('lantern', 1631)).toMatch(/^stone_slab/);
  expect(await slabBeside('stone', 1343)).toMatch(/^stone_slab/);
});

test('every numeric id, with any data, becomes a state that exists today', () => {
  const table = readBlockTable();
  const states = [...LEGACY_IDS.values()].flatMap((id) =>
    Array.from({ length: 16 }, (_, data) => upgradeState(numericState(id * 16 + data), 1343)),
  );
  const wrong = states.filter((state) => {
    const { name, properties } = splitState(withoutNamespace(state));
    return !table.has(name) || [...properties].some(([key, value]) => !table.get(name)[key]?.includes(value));
  });
  expect([states.length, wrong]).toEqual([254 * 16, []]);
});

test('1.12’s own names are flattened', async () => {
  const pairs = Object.entries({
    'stone[variant=smooth_diorite]': 'polished_diorite',
    'grass[snowy=false]': 'grass_block[snowy=false]',
    'wool[color=silver]': 'light_gray_wool',
    'log2[axis=z,variant=dark_oak]': 'dark_oak_log[axis=z]',
    'stone_slab[half=top,variant=brick]': 'brick_slab[type=top,waterlogged=false]',
    'torch[facing=west]': 'wall_torch[facing=west]',
    'lever[facing=up_x,powered=true]': 'lever[face=floor,facing=west,powered=true]',
    'lit_furnace[facing=east]': 'furnace[facing=east,lit=true]',
    snow: 'snow_block',
  });
  const file = structure(
    [pairs.length, 1, 1],
    pairs.map(([old]) => old),
    1343,
  );
  expect(await readStates(file)).toEqual(pairs.map(([, current]) => current));
});

test.each([
  ['fences', [3, 1, 1], '1 85 85', 1, 'oak_fence[east=true,north=false,south=false,waterlogged=false,west=true]'],
  ['panes', [1, 1, 2], '102 20', 0, 'glass_pane[east=false,north=false,south=true,'],
  ['walls', [3, 1, 1], '139 139 139', 1, 'cobblestone_wall[east=low,north=none,south=none,up=false,'],
  ['gates in walls', [2, 1, 1], '139 107:0', 1, 'in_wall=true'],
  ['straight stairs', [1, 1, 1], '53:0', 0, 'shape=straight'],
  ['stairs at a corner', [2, 1, 1], '53:0 53:3', 0, 'facing=east,half=bottom,shape=outer_left'],
  ['a door’s lower half', [1, 2, 1], '64:5 64:8', 0, 'oak_door[facing=south,half=lower,hinge=left,open=true'],
  ['a door’s upper half', [1, 2, 1], '64:5 64:8', 1, 'oak_door[facing=south,half=upper,hinge=left,open=true'],
  ['tall plants', [1, 2, 1], '175:4 175:10', 1, 'rose_bush[half=upper]'],
  ['a double chest’s left', [2, 1, 1], '54:2 54:2', 0, 'type=left'],
  ['a double chest’s right', [2, 1, 1], '54:2 54:2', 1, 'type=right'],
  ['dust up a step', [2, 2, 1], '55 1 0 55', 0, 'east=up,north=none,power=0,south=none,west=side'],
  ['dust beside a repeater', [2, 1, 1], '55 93:0', 0, 'east=none'],
  ['tripwire', [3, 1, 1], '131:3 132 0', 1, 'east=false,north=false,powered=false,south=false,west=true'],
  ['snowy grass', [1, 2, 1], '2 78', 0, 'grass_block[snowy=true]'],
  ['chorus', [1, 3, 1], '121 199 200', 1, 'chorus_plant[down=true,east=false,north=false,south=false,up=true'],
  ['stems', [2, 1, 1], '104:7 86', 0, 'attached_pumpkin_stem[facing=east]'],
])('numeric ids take their shape from their neighbours: %s', async (_, size, blocks, cell, expected) => {
  expect((await readStates(mcEdit(size, blocks)))[cell]).toContain(expected);
});

test.each([
  ['26:8', { id: 'minecraft:bed', color: 11 }, 'blue_bed[facing=south,occupied=false,part=head]', 1],
  ['177:4', { id: 'Banner', Base: 1 }, 'red_wall_banner[facing=west]', 1],
  ['144:1', { id: 'Skull', SkullType: byte(4), Rot: byte(7) }, 'creeper_head[powered=false,rotation=7]', 1],
  ['144:3', { id: 'Skull', SkullType: byte(1) }, 'wither_skeleton_wall_skull[facing=south,powered=false]', 1],
  ['140', { id: 'FlowerPot', Item: 'minecraft:red_flower', Data: 2 }, 'potted_allium', 0],
  ['140', { id: 'FlowerPot', Item: 31, Data: 2 }, 'potted_fern', 0],
  ['1', { id: 'Skull', SkullType: byte(4) }, 'stone', 1],
])('%s takes its state from its block entity', async (block, tags, expected, kept) => {
  const file = mcEdit([1, 1, 1], block, { TileEntities: [{ x: 0, y: 0, z: 0, ...tags }] });
  expect(await readStates(file)).toEqual([expected]);
  expect((await openSchematic(file)).build.blockEntities).toHaveLength(kept);
});
