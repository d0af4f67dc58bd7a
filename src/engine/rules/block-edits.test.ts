import { describe, expect, test } from 'vitest';
import { worldWith } from '../../../test/support/worlds';
import { formatState } from '../blocks/states';
import { Face } from '../../core/faces';
import { breakBlock, placeBlock, toggleOpen } from './block-edits';
import { boundsAround } from '../physics/collision';
import { raycast } from '../physics/raycast';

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
  const place = (boxes, name, origin, direction, player = ELSEWHERE, yaw = 0) => {
    const world = worldWith([FLOOR, ...boxes]);
    return told(placeBlock(world, raycast(world, origin, direction, 5), name, { bounds: player, yaw }));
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

  test('turns stairs the way that the player looks, and takes the half from the point hit', () => {
    const stairs = (...aim) =>
      /facing=(\w+),half=(\w+)/
        .exec(place([WALL], 'oak_stairs', ...aim)[0])
        .slice(1)
        .join(' ');
    expect([0, 80, -170, -90].map((yaw) => stairs([0.5, 3, 0.5], DOWN, ELSEWHERE, yaw))).toEqual(
      ['south', 'west', 'north', 'east'].map((side) => `${side} bottom`),
    );
    expect([2.2, 2.8].map((y) => stairs([0.5, y, 0], SOUTH))).toEqual(['south bottom', 'south top']);
  });

  test('doubles a slab of the same kind, from above or through its neighbour', () => {
    const slab = ['oak_slab[waterlogged=true]', [0, 1, 2]];
    const doubled = ['0,1,2 oak_slab[type=double,waterlogged=false]'];
    expect(place([slab], 'oak_slab', [0.5, 3, 2.5], DOWN)).toEqual(doubled);
    expect(place([WALL, slab], 'oak_slab', [0.5, 1.8, 0], SOUTH)).toEqual(doubled);
    expect(place([slab], 'oak_slab', [0.5, 1.2, 0], SOUTH)).toEqual(['0,1,1 oak_slab[type=bottom,waterlogged=false]']);
    expect(place([slab], 'stone_slab', [0.5, 3, 2.5], DOWN)).toEqual([
      '0,2,2 stone_slab[type=bottom,waterlogged=false]',
    ]);
  });

  test('keeps a source in a slab but not a flow, and pours water into one', () => {
    const isWet = (there, name) =>
      place([[there, [0, 1, 0]]], name, [0.5, 3, 0.5], DOWN)[0].includes('waterlogged=true');
    expect([isWet('water', 'oak_slab'), isWet('water[level=2]', 'oak_slab'), isWet('oak_slab', 'water')]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('hinges a door by the door beside it, then its jambs, then the point hit', () => {
    const hinge = (boxes, x) => /hinge=(\w+)/.exec(place(boxes, 'oak_door', [x, 3, 0.5], DOWN)[0])[1];
    // Looking south, the left is east.
    expect([hinge([], 0.8), hinge([], 0.2)]).toEqual(['left', 'right']);
    expect(hinge([['stone', [1, 1, 0]]], 0.2)).toBe('left');
    expect(hinge([['oak_door[facing=south]', [1, 1, 0]]], 0.8)).toBe('right');
  });

  test('gives a door both halves, or neither', () => {
    expect(place([], 'oak_door', [0.5, 3, 0.5], DOWN).map((edit) => /half=\w+/.exec(edit)[0])).toEqual([
      'half=lower',
      'half=upper',
    ]);
    expect(place([['stone', [0, 2, 0]]], 'oak_door', [0.5, 1.9, 0.5], DOWN)).toEqual([]);
  });

  test('puts a ladder on a wall and nowhere else', () => {
    expect(place([WALL], 'ladder', [0.5, 2.5, 0], SOUTH)).toEqual(['0,2,2 ladder[facing=north,waterlogged=false]']);
    expect(place([], 'ladder', [0.5, 3, 0.5], DOWN)).toEqual([]);
  });

  test('floats a lily pad on water, and not on land', () => {
    const world = worldWith([FLOOR, ['water', [0, 0, 0]]]);
    const pad = (x) =>
      told(
        placeBlock(world, raycast(world, [x, 3, 0.5], DOWN, 5, 'outlineOrWater'), 'lily_pad', {
          bounds: ELSEWHERE,
          yaw: 0,
        }),
      );
    expect([pad(0.5), pad(1.5)]).toEqual([['0,1,0 lily_pad'], []]);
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

test('a door opens as one, and a gate swings away from the player', () => {
  const opened = (boxes) => {
    const world = worldWith(boxes);
    return told(toggleOpen(world, raycast(world, [0.5, 1.5, 0], SOUTH, 5), 0)).map((edit) =>
      edit.match(/(facing|open)=\w+/g).join(),
    );
  };
  expect(
    opened([
      ['oak_door', [0, 1, 2]],
      ['oak_door[half=upper]', [0, 2, 2]],
    ]),
  ).toEqual(Array(2).fill('facing=north,open=true'));
  expect(opened([['oak_fence_gate[facing=north]', [0, 1, 2]]])).toEqual(['facing=south,open=true']);
});
