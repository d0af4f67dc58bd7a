import { describe, expect, test } from 'vitest';
import { worldWith } from '../../test/support/worlds';
import { formatState } from '../blocks/states';
import { Face } from '../core/faces';
import { breakBlock, placeBlock } from './block-edits';
import { boundsAround } from './collision';
import { raycast } from './raycast';

const FLOOR = ['stone', [-8, 0, -8], [8, 0, 8]];
const WALL = ['stone', [-2, 1, 3], [2, 4, 3]];
const [SOUTH, DOWN] = [
  [0, 0, 1],
  [0, -1, 0],
];
const ELSEWHERE = boundsAround([-5, 1, -5], 0.6, 1.8);
const told = (edits) =>
  edits.map(({ position, state }) => `${position} ${formatState(state).replace('minecraft:', '')}`);

describe('a ray', () => {
  test('meets the first face within its reach, and nothing beyond', () => {
    const world = worldWith([WALL]);
    expect(raycast(world, [0.5, 2.5, -2], SOUTH, 5)).toMatchObject({ cell: [0, 2, 3], face: Face.north, distance: 5 });
    expect(raycast(world, [0.5, 2.5, -2.01], SOUTH, 5)).toBeNull();
  });

  test('passes through water, and beside a torch in its own cell', () => {
    const world = worldWith([WALL, ['water', [0, 1, 1]], ['torch', [0, 1, 2]]]);
    expect(raycast(world, [0.5, 1.3, 0], SOUTH, 5).cell).toEqual([0, 1, 2]);
    expect(raycast(world, [0.1, 1.3, 0], SOUTH, 5).cell).toEqual([0, 1, 3]);
  });
});

describe('placing', () => {
  const place = (boxes, name, origin, direction, player = ELSEWHERE) => {
    const world = worldWith([FLOOR, ...boxes]);
    return told(placeBlock(world, raycast(world, origin, direction, 5), name, player));
  };

  test('puts a block against the face that was hit, or in place of grass', () => {
    expect(place([WALL], 'oak_log', [0.5, 2.5, 0], SOUTH)).toEqual(['0,2,2 oak_log[axis=z]']);
    expect(place([['short_grass', [0, 1, 0]]], 'dirt', [0.5, 3, 0.5], DOWN)).toEqual(['0,1,0 dirt']);
  });

  test('never puts a solid block inside the player, but a torch may go there', () => {
    const player = boundsAround([1.2, 1, 0.5], 0.6, 1.8);
    expect(place([], 'dirt', [0.5, 3, 0.5], DOWN, player)).toEqual([]);
    expect(place([], 'torch', [0.5, 3, 0.5], DOWN, player)).toEqual(['0,1,0 torch']);
  });

  test('hangs a torch on a wall, and puts none under water', () => {
    expect(place([WALL], 'torch', [0.5, 2.5, 0], SOUTH)).toEqual(['0,2,2 wall_torch[facing=north]']);
    expect(place([['water', [0, 1, 0]]], 'torch', [0.5, 3, 0.5], DOWN)).toEqual([]);
  });

  test('stops at the top of the world', () => {
    expect(place([['stone', [0, 31, 0]]], 'dirt', [0.5, 34, 0.5], DOWN)).toEqual([]);
  });
});

test('breaking leaves bedrock, and leaves water where a block stood in it', () => {
  const broken = (name) => {
    const world = worldWith([[name, [0, 1, 0]]]);
    return told(breakBlock(world, raycast(world, [0.5, 3, 0.5], DOWN, 5)));
  };
  expect(['stone', 'bedrock', 'kelp'].map(broken)).toEqual([['0,1,0 air'], [], ['0,1,0 water[level=0]']]);
});
