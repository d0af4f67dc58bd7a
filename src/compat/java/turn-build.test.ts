import { expect, test } from 'vitest';
import { cellsOf, openSchematic, sponge, stateAt, statesOf } from '../../../test/support/minecraft-schematics';
import { readBlockTable } from '../../content/blocks/block-table';
import { splitState } from './state-text';
import { turnBuild, turnCell } from './turn-build';
import { turnState } from './turn-state';

const QUARTER = { quarterTurns: 1, mirrors: false };
const MIRROR = { quarterTurns: 0, mirrors: true };
const TURNS = [false, true].flatMap((mirrors) => [0, 1, 2, 3].map((quarterTurns) => ({ quarterTurns, mirrors })));

test.each([
  [
    'stairs[facing=east,shape=inner_left]',
    'stairs[facing=south,shape=inner_left]',
    'stairs[facing=west,shape=inner_right]',
  ],
  ['fence[north_east=true]', 'fence[south_east=true]', 'fence[north_west=true]'],
  ['log[axis=x]', 'log[axis=z]', 'log[axis=x]'],
  ['sign[rotation=13]', 'sign[rotation=1]', 'sign[rotation=3]'],
  [
    'wall[east=low,north=tall,south=none,west=none]',
    'wall[east=tall,north=none,south=low,west=none]',
    'wall[east=none,north=tall,south=none,west=low]',
  ],
  ['rail[shape=north_east]', 'rail[shape=south_east]', 'rail[shape=north_west]'],
  ['rail[shape=east_west]', 'rail[shape=north_south]', 'rail[shape=east_west]'],
  ['rail[shape=ascending_west]', 'rail[shape=ascending_north]', 'rail[shape=ascending_east]'],
  ['door[facing=north,hinge=left]', 'door[facing=east,hinge=left]', 'door[facing=north,hinge=right]'],
  ['chest[type=right]', 'chest[type=right]', 'chest[type=left]'],
  ['crafter[orientation=down_east]', 'crafter[orientation=down_south]', 'crafter[orientation=down_west]'],
  ['mod:north[z=1,facing=up]', 'mod:north[z=1,facing=up]', 'mod:north[z=1,facing=up]'],
])('%s turns to %s and mirrors to %s', (state, turned, mirrored) => {
  expect([turnState(state, QUARTER), turnState(state, MIRROR)]).toEqual([turned, mirrored]);
});

test('every value of every block turns to one that the block has', () => {
  const wrong = [...readBlockTable()].flatMap(([name, known]) =>
    Object.entries(known).flatMap(([key, values]) =>
      values
        .flatMap((value) => [QUARTER, MIRROR].map((turn) => turnState(`${name}[${key}=${value}]`, turn)))
        .filter((state) =>
          [...splitState(state).properties].some(([turnedKey, value]) => !known[turnedKey]?.includes(value)),
        ),
    ),
  );
  expect(wrong).toEqual([]);
});

const SIZE = [21, 17, 35];
const STATES = cellsOf(SIZE).map(([x, y, z]) =>
  z > 15 && z < 32 ? 'air' : `mod:b${(x + y * 5 + z * 23) % 97}[facing=north]`,
);
const { build } = await openSchematic(
  sponge(2, SIZE, STATES, { entities: [{ Pos: Int32Array.of(2, 16, 0), Id: 'mod:a' }] }),
);

test('a quarter turn takes the north side to the east', () => {
  const turned = turnBuild(build, QUARTER);
  expect([turned.size, turned.blockEntities[0].position]).toEqual([
    [35, 17, 21],
    [34, 16, 2],
  ]);
  expect(stateAt(turned, [34, 16, 2])).toBe(stateAt(build, [2, 16, 0]).replace('north', 'east'));
  expect(statesOf(build)).toEqual(STATES);
});

test('a mirror takes the west side to the east', () => {
  expect(stateAt(turnBuild(build, MIRROR), [18, 16, 0])).toBe(stateAt(build, [2, 16, 0]));
});

test.each(TURNS)('%j is a mirror and then single turns, and loses nothing', (turn) => {
  let stepwise = turn.mirrors ? turnBuild(build, MIRROR) : build;
  for (let step = 0; step < turn.quarterTurns; step++) stepwise = turnBuild(stepwise, QUARTER);
  const turned = turnBuild(build, turn);
  expect([statesOf(turned), turned.blockEntities]).toEqual([statesOf(stepwise), stepwise.blockEntities]);
  const unturned = turnBuild(turned, { quarterTurns: -turn.quarterTurns, mirrors: false });
  expect(statesOf(turn.mirrors ? turnBuild(unturned, MIRROR) : unturned)).toEqual(STATES);
});

test('biomes and void turn with the blocks', async () => {
  const size = [48, 2, 35];
  const names = cellsOf(size).map(([x, , z]) => (x < 33 || z < 2 ? 'structure_void' : 'stone'));
  const { build } = await openSchematic(sponge(2, size, names));
  const turn = { quarterTurns: 3, mirrors: true };
  const turned = turnBuild({ ...build, biomes: { palette: build.palette, sections: build.sections } }, turn);
  for (const cells of [turned, turned.biomes])
    expect(cellsOf(size).map((cell) => stateAt(cells, turnCell(cell, size, turn)))).toEqual(names);
});
