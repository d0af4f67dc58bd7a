import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../../test/support/rules';
import { stateFromText } from '../blocks/foreign-states';
import { registeredBlocks } from '../blocks/state-registry';
import { AIR, formatState, parseState } from '../blocks/states';
import { Face, FACE_NORMALS } from '../../core/faces';
import { breakBlock, canOpen, itemFor, placeBlock } from './block-edits';
import { boundsAround } from '../physics/collision';
import { loadBlockSets } from '../blocks/block-sets';

await loadBlockSets();

const FLOOR = ['stone', [-8, 0, -8], [8, 0, 8]];
const CELL = [0, 1, 0];
const [SOUTH, WEST, EAST] = [0, 90, -90];
const onFloor = (...boxes) => new Sandbox([FLOOR, ...boxes]);
const apply = (box, edits) => box.set(...edits.map(({ position, state }) => [formatState(state), position]));

/** The edits of a click that puts a block in `cell`, against its neighbour toward `holder`. */
function click({ world }, name, { cell = CELL, holder = 'down', yaw = SOUTH, feet = [0.5, 1, -4] } = {}) {
  const step = FACE_NORMALS[Face[holder]];
  const clicked = cell.map((at, axis) => at + step[axis]);
  const point = cell.map((at, axis) => at + 0.5 + step[axis] / 2);
  const hit = { cell: clicked, state: world.getBlock(...clicked), face: Face[holder] ^ 1, point, distance: 1 };
  return placeBlock(world, hit, name, { bounds: boundsAround(feet, 0.6, 1.8), yaw });
}

const place = (box, name, options?) => apply(box, click(box, name, options));
const sides = ({ north, east, south, west }) => [north, east, south, west].join(' ');

describe('placing', () => {
  const nook = onFloor(['stone', [0, 1, 1]], ['stone', [0, 2, 0]]);

  test.each([
    ['furnace[facing=north]', {}],
    ['barrel[facing=north]', {}],
    ['piston[facing=up]', { feet: [0.5, 4, 0] }],
    ['observer[facing=down]', { feet: [0.5, 4, 0] }],
    ['crafter[orientation=up_south]', { feet: [0.5, 4, 0] }],
    ['jigsaw[orientation=north_up]', { holder: 'south' }],
    ['campfire[facing=west]', { yaw: WEST }],
    ['anvil[facing=west]', {}],
    ['hopper[facing=south]', { holder: 'south' }],
    ['hopper[facing=down]', { holder: 'up' }],
    ['end_rod[facing=down]', { holder: 'up' }],
    ['amethyst_cluster[facing=north]', { holder: 'south' }],
    ['nether_portal[axis=z]', { yaw: WEST }],
    ['lever[face=floor,facing=west]', { yaw: WEST }],
    ['oak_button[face=ceiling,facing=south]', { holder: 'up' }],
    ['grindstone[face=wall,facing=north]', { holder: 'south' }],
    ['bell[attachment=single_wall,facing=south]', { holder: 'south' }],
    ['oak_sign[rotation=10]', { yaw: 45 }],
    ['red_banner[rotation=7]', { yaw: -20 }],
    ['creeper_head[rotation=2]', { yaw: 45 }],
    ['oak_hanging_sign[rotation=8,attached=false]', { holder: 'up', yaw: 30 }],
    ['vine[south=true]', { holder: 'south' }],
    ['glow_lichen[up=true]', { holder: 'up' }],
    ['cocoa[facing=south]', { holder: 'south' }],
    ['pointed_dripstone[vertical_direction=down]', { holder: 'up' }],
    ['sulfur_spike[vertical_direction=down]', { holder: 'up' }],
    ['shelf_mushroom[facing=north]', { holder: 'south' }],
    ['brain_coral[waterlogged=false]', {}],
    ['candle[lit=true]', {}],
    ['rail[shape=east_west]', { yaw: EAST }],
  ])('gives %s', (text, options) => {
    const [{ state }] = click(nook, text.split('[')[0], options);
    expect(formatState(state)).toBe(formatState(parseState(text)));
  });

  test.each([
    ['oak_sign', 'oak_wall_sign[facing=north]'],
    ['oak_hanging_sign', 'oak_wall_hanging_sign[facing=west]'],
    ['creeper_head', 'creeper_wall_head[facing=north]'],
    ['fire_coral_fan', 'fire_coral_wall_fan[facing=north,waterlogged=false]'],
  ])('%s on a wall gives %s', (name, text) => {
    expect(click(nook, name, { holder: 'south' }).map(({ state }) => state)).toEqual([parseState(text)]);
  });

  test('works for every block that can be held, and the rules leave it there', () => {
    const box = onFloor();
    const refused = [];
    for (const { name } of registeredBlocks().filter(({ name }) => itemFor(parseState(name)) === name)) {
      const edits = click(box.set(['stone', [1, 1, 0]]), name, { holder: 'east' });
      if (edits.length === 0) refused.push(name);
      apply(box, edits);
      for (const { position, state } of edits) expect(box.world.getBlock(...position), name).toBe(state);
      for (const { position } of edits) box.world.setBlock(...position, AIR);
    }
    expect(refused.sort()).toEqual(['frogspawn', 'kelp', 'lily_pad', 'seagrass']);
  });

  test('adds to what shares a cell, until it is full', () => {
    const box = onFloor(['stone', [0, 1, 1]]);
    expect([1, 2, 3, 4, 5].map(() => place(box, 'candle').at(...CELL).candles).join('')).toBe('12344');
    place(box.set(['air', CELL]), 'glow_lichen');
    expect(place(box, 'glow_lichen', { holder: 'south' }).at(...CELL)).toMatchObject({ down: 'true', south: 'true' });
  });

  test('wets only the half of a plant that stands in water', () => {
    const box = place(onFloor(['water', CELL]), 'small_dripleaf');
    expect([1, 2].map((y) => box.at(0, y, 0).waterlogged)).toEqual(['true', 'false']);
  });

  test('finds a floor on farmland and on a hopper', () => {
    expect(click(onFloor(['farmland', [0, 0, 0]]), 'poppy')).toHaveLength(1);
    expect(click(onFloor(['hopper', [0, 0, 0]]), 'comparator')).toHaveLength(1);
    expect(click(onFloor(['oak_slab', [0, 0, 0]]), 'comparator')).toEqual([]);
  });
});

test('a hand opens wooden and copper doors, but not iron ones or a barrel', () => {
  const names = ['crimson_door', 'copper_trapdoor', 'bamboo_fence_gate', 'iron_door', 'iron_trapdoor', 'barrel'];
  expect(names.filter((name) => canOpen(parseState(name)))).toEqual(names.slice(0, 3));
});

test('a bed needs room for its head, and both parts go together', () => {
  expect(click(onFloor(['stone', [0, 1, 1]]), 'red_bed')).toEqual([]);
  const box = place(onFloor(), 'red_bed');
  expect([0, 1].map((z) => box.at(0, 1, z).part)).toEqual(['foot', 'head']);
  expect(breakBlock(box.world, { cell: [0, 1, 1], state: box.world.getBlock(0, 1, 1) })).toHaveLength(2);
  expect(box.set(['air', CELL]).at(0, 1, 1).name).toBe('air');
});

test('chests pair in twos with their own kind, and part again', () => {
  const box = onFloor();
  const types = () => [0, 1, 2, 3].map((x) => box.at(x, 1, 0).type ?? '-').join(' ');
  ['chest', 'chest', 'chest', 'trapped_chest'].forEach((name, x) => place(box, name, { cell: [x, 1, 0] }));
  expect(types()).toBe('left right single single');
  box.set(['air', CELL]);
  expect(types()).toBe('- single single single');
});

describe('rails', () => {
  const lay = (box, name, ...cells) => {
    for (const cell of cells) place(box, name, { cell });
    return cells.map((cell) => box.at(...cell).shape).join(' ');
  };

  test('turn to meet, bend and climb', () => {
    expect(lay(onFloor(['stone', [1, 1, 2]]), 'rail', CELL, [1, 1, 0], [1, 1, 1], [1, 2, 2])).toBe(
      'east_west south_west ascending_south north_south',
    );
  });

  test('leave a finished track alone, and powered ones do not bend', () => {
    const track = ['rail[shape=east_west]', [-1, 1, 0], [1, 1, 0]];
    expect(click(onFloor(track), 'rail', { cell: [0, 1, 1] })).toHaveLength(1);
    expect(lay(onFloor(), 'powered_rail', CELL, [1, 1, 0], [1, 1, 1])).toBe('east_west east_west north_south');
  });
});

describe('joining', () => {
  test('wire runs to wire, up a step, and to what gives power', () => {
    const box = onFloor(['stone', [1, 1, 0]]).set(['redstone_wire', CELL]);
    expect(sides(box.at(...CELL))).toBe('none none none none');
    expect(sides(box.set(['redstone_wire', [1, 2, 0]]).at(...CELL))).toBe('none up none side');
    expect(sides(box.set(['lever[face=floor]', [0, 1, 1]]).at(...CELL))).toBe('none up side none');
    expect(sides(box.set(['air', [1, 2, 0]]).at(...CELL))).toBe('side none side none');
  });

  test.each([
    ['oak_fence', 'nether_brick_fence', 'false'],
    ['nether_brick_fence', 'nether_brick_fence', 'true'],
    ['nether_brick_fence', 'oak_fence_gate', 'true'],
    ['oak_fence', 'barrier', 'false'],
    ['tripwire', 'tripwire_hook[facing=west]', 'true'],
    ['chorus_plant', 'chorus_flower', 'true'],
  ])('%s to %s: %s', (name, neighbour, joins) => {
    expect(
      onFloor([name, CELL])
        .set([neighbour, [1, 1, 0]])
        .at(...CELL).east,
    ).toBe(joins);
  });

  test('a vine keeps its berries as it lengthens, and a spike thickens', () => {
    const vine = onFloor(['cave_vines[berries=true]', [0, 5, 0]]).set(['cave_vines', [0, 4, 0]]);
    expect(vine.at(0, 5, 0)).toEqual({ name: 'cave_vines_plant', berries: 'true' });
    const spike = onFloor();
    const levels = [1, 2, 3, 4];
    for (const y of levels) spike.set(['pointed_dripstone', [0, y, 0]]);
    expect(levels.map((y) => spike.at(0, y, 0).thickness)).toEqual(['base', 'middle', 'frustum', 'tip']);
    for (const y of [3, 4]) spike.set(['sulfur_spike', [0, y, 0]]);
    expect(levels.map((y) => spike.at(0, y, 0).thickness)).toEqual(['frustum', 'tip', 'frustum', 'tip']);
  });
});

describe('an imported build', () => {
  test('keeps the arms, snow and young crops that an edit does not touch', () => {
    const box = onFloor(
      ['oak_fence[west=true]', CELL],
      ['grass_block[snowy=true]', [2, 1, 0]],
      ['pitcher_crop', [1, 0, 0]],
    );
    box.set(['stone', [1, 1, 0]]);
    expect(sides(box.at(...CELL))).toBe('false true false true');
    expect([box.at(2, 1, 0).snowy, box.at(1, 0, 0).name]).toEqual(['true', 'pitcher_crop']);
  });

  test('keeps what stands on a fence that only grows an arm', () => {
    const box = onFloor(['oak_fence', CELL], ['poppy', [0, 2, 0]]).set(['stone', [1, 1, 0]]);
    expect([box.at(...CELL).east, box.at(0, 2, 0).name]).toEqual(['true', 'poppy']);
  });

  test('takes an unknown block for a solid one, which holds a torch and water back', () => {
    const box = onFloor(['wall_torch[facing=east]', [1, 1, 0]]);
    const unknown = stateFromText('mod:pipe[open=true,half=lower]');
    box.world.setBlock(...CELL, unknown);
    box.blockUpdates.blockChanged(...CELL, true);
    box.set(['water', [-1, 1, 0]]).run(6);
    expect([box.world.getBlock(...CELL), box.at(1, 1, 0).name, canOpen(unknown)]).toEqual([
      unknown,
      'wall_torch',
      false,
    ]);
  });

  test('loses to a flow only what Minecraft’s would wash away', () => {
    const firm = ['oak_sign', 'red_banner', 'rail', 'stone_pressure_plate', 'nether_portal', 'end_portal', 'light'];
    const names = [...firm, 'redstone_wire', 'wheat', 'cave_air'];
    const box = onFloor(...names.map((name, index) => [name, [index - 5, 1, 0]]));
    box.set(['water', [-5, 2, 0], [4, 2, 0]]).run(6);
    expect(names.filter((name, index) => box.at(index - 5, 1, 0).name === name)).toEqual(firm);
  });
});
